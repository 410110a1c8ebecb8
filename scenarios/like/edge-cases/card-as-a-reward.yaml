game: like
title: An Agreement's reward may be a card, if it is still held
about: [like.cards.no-trade, like.agreement.rewards]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}, hands: {Ana: [Selfie, Poll], Cho: 0}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: agree, with: Cho, cards: 2, expect: {hands: {Ana: 2, Cho: 0}}}
  - {by: Ana, do: play, card: Selfie, effects: [{do: end_discussion}]}
  - {by: Ana, do: honor, with: Cho, cards: 3, expect: {illegal: like.cards.no-trade}}
  - {by: Ana, do: honor, with: Cho, cards: 2, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: honor, with: Cho, cards: 1, gives: [Selfie], expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: honor, with: Cho, cards: 1, gives: [Poll], expect: {hands: {Ana: 0, Cho: 1}}}
  - {by: Cho, do: play, card: Poll}
expect: {hands: {Ana: 0, Cho: 0}, history: 2}
