game: like
title: Once Update is over, a hand shrinks only by playing
about: [like.update.draw, like.update.discard, discard-window]
players: [Ana, Ben, Cho]
given: {phase: discussion}
steps:
  - {by: Ben, do: discard, expect: {illegal: like.update.discard, ruling: discard-window}}
  - {by: Ana, do: draw, expect: {illegal: like.update.draw}}
  - {by: Ben, do: play, card: Cat Photo}
expect: {hands: {Ana: 2, Ben: 1}}
