game: like
title: Fans that the other side Launches later fill conditional rewards, oldest first
about: [like.alliance.conditional, conditional-reward]
players: [Ana, Ben, Cho, Dev, Eve]
given: {phase: discussion, fans: {Ana: 4, Ben: 4, Cho: 1, Dev: 1, Eve: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, bonus: 2, expect: {cites: like.alliance.conditional, ruling: conditional-reward}}
  - {by: Ana, do: ally, helper: Dev, likes: 1, bonus: 2}
  - {by: Ana, do: launch, likes: 1, expect: {rewards: {Cho: 0, Dev: 0}}}
  - {by: Ben, do: launch, likes: 1, losers: 2, expect: {ruling: conditional-reward, rewards: {Cho: 2, Dev: 1}}}
  - {by: Ana, do: ally, helper: Eve, likes: 1, reward: 2, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {fans: {Ana: 5, Ben: 0, Cho: 3, Dev: 2, Eve: 1}}
