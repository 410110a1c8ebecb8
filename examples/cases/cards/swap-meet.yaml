game: like
title: The card is spent first, and an empty hand swaps too
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {hands: {Ana: [Swap Meet], Ben: [Peek, Good Sport, Not Me]}}
steps:
  - {by: Ana, do: play, card: Swap Meet, expect: {illegal: like.declare.aloud}}
  - {by: Ana, do: play, card: Swap Meet, target: Ana, expect: {illegal: true, basis: card}}
  - {by: Ana, do: play, card: Swap Meet, target: Ben, expect: {hands: {Ana: 3, Ben: 0}, basis: card}}
  - {by: Ana, do: play, card: Good Sport}
