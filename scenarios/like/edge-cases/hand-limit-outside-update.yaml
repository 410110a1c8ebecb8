game: like
title: Cards gained over the limit leave at once, the newest unless others are named
about: [like.update.hand-limit, hand-limit-always]
players: [Ana, Ben, Cho]
given: {phase: discussion, hands: {Ana: [Binge, Binge, Old News, Cat Photo]}}
steps:
  - {by: Ana, do: play, card: Binge, effects: [{do: draw_cards, count: 2}], drawn: [Selfie, Poll], expect: {ruling: hand-limit-always, hands: {Ana: 4}, history: 2}}
  - {by: Ana, do: play, card: Poll, expect: {illegal: like.cards.any-time}}
  - {by: Ana, do: play, card: Binge, effects: [{do: draw_cards, count: 2}], drawn: [Meme, Quiz], discards: [Poll], expect: {illegal: like.update.hand-limit}}
  - {by: Ana, do: play, card: Binge, effects: [{do: draw_cards, count: 2}], drawn: [Meme, Quiz], discards: [Old News]}
  - {by: Ana, do: play, card: Quiz}
expect: {hands: {Ana: 3}, history: 5}
