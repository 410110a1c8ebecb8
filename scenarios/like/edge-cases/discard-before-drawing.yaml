game: like
title: Anyone may discard before their own draw, and gets no extra cards for it
about: [like.update.discard, discard-window]
players: [Ana, Ben, Cho]
given: {hands: {Ana: 4, Ben: [Old News, Cat Photo], Cho: 0}}
steps:
  - {by: Ana, do: discard, expect: {cites: like.update.discard, hands: {Ana: 3}}}
  - {by: Ana, do: discard}
  - {by: Ana, do: discard}
  - {by: Ana, do: draw, expect: {hands: {Ana: 3}}}
  - {by: Ana, do: discard, expect: {illegal: like.update.discard, ruling: discard-window}}
  - {by: Cho, do: discard, expect: {illegal: like.update.discard}}
  - {by: Ben, do: discard, card: Selfie, expect: {illegal: like.update.discard}}
  - {by: Ben, do: discard, card: Old News}
  - {by: Ben, do: draw}
expect: {hands: {Ana: 3, Ben: 2, Cho: 0}, history: 4}
