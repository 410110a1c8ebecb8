game: like
title: When a card shrinks the pool, the Ally who joined last goes short
about: [like.alliance.binding, short-pool]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 3, Ben: 4, Cho: 1, Dev: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1, losers: 3}
  - {by: Ana, do: ally, helper: Dev, likes: 1, reward: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 2}
  - {by: Ben, do: play, card: Tidy Up, effects: [{do: change_wall, losers: -1}]}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {ruling: short-pool}}
expect: {fans: {Ana: 3, Ben: 0, Cho: 2, Dev: 3}}
