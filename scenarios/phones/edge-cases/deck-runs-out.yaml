game: phones
title: After the last card, the most cards wins
about: [phones.goal, deck-runs-out]
players: [Ana, Ben, Cho]
packs: [{name: One card, cards: [{type: like, text: Find a tidy desk.}]}]
given: {cards: {Ana: 2}}
steps:
  - {by: Ana, do: draw, expect: {deck: 0}}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben, expect: {ruling: deck-runs-out}}
expect: {phase: over, winners: [Ana], cards: {Ana: 2, Ben: 1}}
