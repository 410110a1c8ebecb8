game: like
title: An Agreement need not be paid, and earns no right to buy
about: [like.agreement.not-binding, agreement]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 2, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: agree, with: Ana, fans: 1, expect: {illegal: like.agreement.not-binding}}
  - {by: Ana, do: agree, with: Cho, fans: 2, terms: do not help Ben, expect: {cites: like.agreement.not-binding, launched: [Ana, Ben]}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: next_phase, expect: {cites: like.agreement.not-binding}}
  - {by: Cho, do: buy, expect: {illegal: like.friends.eligible}}
expect: {fans: {Ana: 3, Ben: 0, Cho: 3}}
