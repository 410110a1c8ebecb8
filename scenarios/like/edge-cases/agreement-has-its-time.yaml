game: like
title: An Agreement is made in the Discussion phase and paid just after it
about: [like.agreement.rewards, agreement-time]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 2}}
steps:
  - {by: Ana, do: agree, with: Cho, fans: 2}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: honor, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: agree, with: Ben, fans: 1, expect: {illegal: like.agreement.not-binding, ruling: agreement-time}}
  - {by: Ana, do: honor, with: Cho, fans: 1}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: honor, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards}}
expect: {fans: {Ana: 2, Ben: 0, Cho: 1}}
