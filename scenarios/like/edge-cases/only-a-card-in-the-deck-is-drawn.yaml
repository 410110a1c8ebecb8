game: like
title: A card lying in the History cannot be drawn from the deck
about: [like.setup.table]
players: [Ana, Ben, Cho]
given: {deck: [Selfie, Poll, Meme], history: [Old News]}
steps:
  - {by: Ana, do: draw, drawn: [Old News, Poll], expect: {illegal: like.setup.table}}
  - {by: Ana, do: draw, drawn: [Selfie, Poll]}
expect: {hands: {Ana: 4}, deck: 1, history: 1}
