game: like
title: A main player with every Fan on the Wall can still take an Ally
about: [like.discussion.no-fans, all-in]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1, expect: {ruling: all-in}}
expect: {keyboard: {likes: 1, losers: 1}, rewards: {Cho: 1}}
