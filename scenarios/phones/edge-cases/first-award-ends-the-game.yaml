game: phones
title: The first held card to make 5 ends the game, and the others are void
about: [phones.goal, held-downloads, reaching-the-goal]
players: [Ana, Ben, Cho]
given: {cards: {Ana: 4, Ben: 4}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: download}
  - {by: Ben, do: hold}
  - {do: award, round: 2, target: Ben, expect: {ruling: held-downloads}}
  - {do: award, round: 1, target: Ana, expect: {illegal: phones.goal}}
expect: {phase: over, winners: [Ben], pending: [], cards: {Ana: 4, Ben: 5}}
