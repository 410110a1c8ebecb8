game: like
title: A Fan on a Wall cannot be Launched again, lost or stolen
about: [like.launch.locked, like.launch.supply]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 2, expect: {cites: like.launch.locked}}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: launch, likes: 1, expect: {illegal: like.launch.supply}}
  - {by: Ana, do: launch, likes: 2, expect: {illegal: like.launch.locked}}
  - {by: Cho, do: play, card: Copycat, effects: [{do: steal_fans, from: Ana, count: 3}], expect: {cites: like.launch.locked}}
  - {by: Cho, do: play, card: Pile-on, effects: [{do: lose_fans, who: Ben}]}
expect: {fans: {Ana: 0, Ben: 0, Cho: 1}, keyboard: {likes: 0, losers: 2}, tag_wall: {likes: 1, losers: 0}}
