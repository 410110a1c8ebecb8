game: like
title: The losing side may buy, and a rich bystander may not
about: [like.friends.eligible, who-may-buy]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 1, Ben: 4, Cho: 4, Dev: 6}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1, reward: 1}
  - {by: Ana, do: countdown}
  - {do: countdown_zero}
  - {by: Ana, do: next_phase}
  - {by: Dev, do: buy, expect: {illegal: like.friends.eligible, basis: rulebook}}
  - {by: Ben, do: buy, expect: {cites: like.friends.eligible, ruling: who-may-buy}}
  - {by: Cho, do: buy}
  - {by: Ana, do: buy}
expect: {fans: {Ana: 0, Ben: 0, Cho: 0, Dev: 6}, friends: {Ana: 1, Ben: 1, Cho: 1, Dev: 0}}
