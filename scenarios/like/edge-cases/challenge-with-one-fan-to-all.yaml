game: like
title: A Challenge takes at least 1 Fan and at most all that the Troll has
about: [like.challenge.launch, like.launch.supply]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 0, expect: {illegal: like.challenge.launch}}
  - {by: Ana, do: challenge, target: Ben, likes: 2, losers: 2, expect: {illegal: like.launch.supply}}
  - {by: Ana, do: challenge, target: Ben, likes: 2, losers: 1, expect: {cites: [like.challenge.launch, like.launch.supply]}}
expect: {fans: {Ana: 0}, keyboard: {likes: 2, losers: 1}, launched: [Ana]}
