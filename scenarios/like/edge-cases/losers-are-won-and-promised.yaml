game: like
title: Losers on a Wall can be promised, won and taken back
about: [like.alliance.reward-limit, like.payout.winners, losers-stay]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, losers: 1}
  - {by: Ben, do: launch, likes: 1, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 2, expect: {ruling: losers-stay}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {fans: {Ana: 4, Ben: 0, Cho: 3}}
