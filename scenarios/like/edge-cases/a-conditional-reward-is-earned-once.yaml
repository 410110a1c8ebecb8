game: like
title: A conditional reward stops growing once it is earned
about: [like.alliance.conditional, conditional-reward]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, bonus: 1}
  - {by: Ben, do: launch, losers: 1, expect: {rewards: {Cho: 1}}}
  - {by: Ben, do: launch, losers: 1, expect: {rewards: {Cho: 1}}}
