game: like
title: An Agreement may promise more than the other Wall holds, but pays only what was won
about: [agreement-size]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 4, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: agree, with: Cho, fans: 1, expect: {basis: rulebook}}
  - {by: Ana, do: agree, with: Cho, fans: 2, expect: {ruling: agreement-size}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {fans: {Ana: 5}}}
  - {by: Ana, do: honor, with: Cho, fans: 2, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: honor, with: Cho, fans: 1}
expect: {fans: {Ana: 4, Cho: 1}}
