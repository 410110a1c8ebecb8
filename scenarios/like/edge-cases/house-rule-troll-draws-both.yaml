game: like
title: A table may let a Troll with 3 cards draw both and shed one
about: [troll-draw]
players: [Ana, Ben, Cho]
house_rules: {troll_draw: full_then_discard}
given: {hands: {Ana: [Old News, Cat Photo, Hot Take], Ben: 4}}
steps:
  - {by: Ana, do: draw, count: 2, discards: [Old News], drawn: [Selfie, Poll], expect: {basis: house_rule, hands: {Ana: 4}, history: 1}}
  - {by: Ana, do: play, card: Old News, expect: {illegal: like.cards.any-time}}
  - {by: Ana, do: play, card: Poll}
  - {by: Ben, do: draw, count: 0}
expect: {hands: {Ana: 3, Ben: 4}, history: 2}
