game: like
title: The losing side hands over no card, and a reward in words binds only at the table
about: [card-reward, like.alliance.binding]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ben, do: ally, helper: Cho, losers: 1, cards: 2}
  - {by: Ana, do: ally, helper: Dev, likes: 1, terms: the last biscuit, expect: {ruling: card-reward}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Cho, do: nothin}
  - {by: Ben, do: honor, with: Cho, cards: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: next_phase, expect: {phase: new_friends, hands: {Ben: 2}}}
