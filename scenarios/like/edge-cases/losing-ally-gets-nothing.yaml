game: like
title: A losing Ally gets neither their Fans nor their reward
about: [like.payout.losers]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 2, Cho: 2}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 3}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: ally, helper: Cho, likes: 2, reward: 3}
  - {by: Ana, do: countdown}
  - {do: countdown_zero, expect: {cites: like.payout.losers}}
expect: {fans: {Ana: 6, Ben: 1, Cho: 0}}
