game: like
title: An Ally may be promised a card, and a winner must hand it over
about: [card-reward, like.alliance.binding]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 3, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 1, expect: {ruling: card-reward}}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: like.cards.no-trade}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Cho, cards: 2, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {hands: {Ana: 1, Cho: 3}}}
  - {by: Ana, do: next_phase, expect: {phase: new_friends}}
