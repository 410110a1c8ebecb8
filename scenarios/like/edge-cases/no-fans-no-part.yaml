game: like
title: A player with no Fans can be neither Tagged nor an Ally, until they get one
about: [like.discussion.no-fans]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Cho, likes: 1, expect: {illegal: like.discussion.no-fans}}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1, expect: {illegal: like.discussion.no-fans}}
  - {by: Cho, do: play, card: Cat Photo, effects: [{do: gain_fans}]}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1}
expect: {keyboard: {likes: 2, losers: 0}, launched: [Ana, Ben, Cho]}
