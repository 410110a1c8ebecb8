game: like
title: Rewards run from 0 to the unpromised Fans on the other Wall
about: [like.alliance.reward-limit, reward-limit]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 8, Ben: 2, Cho: 1, Dev: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 3}
  - {by: Ben, do: launch, likes: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 3, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 2, expect: {cites: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Dev, likes: 1, reward: 1, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Dev, likes: 1, reward: 0, expect: {ruling: reward-limit}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {fans: {Ana: 8, Ben: 0, Cho: 3, Dev: 1}}
