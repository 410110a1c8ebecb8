game: like
title: However rich the payer, an Agreement's Fans come only from what was just won
about: [like.agreement.rewards, agreement]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 6, Ben: 2}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: agree, with: Cho, fans: 2}
  - {by: Ben, do: agree, with: Cho, fans: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ben, do: honor, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards, ruling: agreement}}
  - {by: Ana, do: honor, with: Cho, fans: 2, expect: {illegal: like.agreement.rewards, ruling: agreement}}
  - {by: Ana, do: honor, with: Cho, fans: 1}
expect: {fans: {Ana: 6, Ben: 1, Cho: 1}}
