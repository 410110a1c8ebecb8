game: like
title: An Agreement with no reward needs no Discussion, but a reward does
about: [like.agreement.not-binding, agreement-time]
players: [Ana, Ben, Cho]
given: {phase: update, troll: Ana, fans: 2}
steps:
  - {by: Ben, do: agree, with: Cho, terms: neither of us helps Ana, expect: {ruling: agreement-time}}
  - {by: Ben, do: agree, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Ben, do: agree, with: Cho, cards: 1, expect: {illegal: like.agreement.rewards}}
