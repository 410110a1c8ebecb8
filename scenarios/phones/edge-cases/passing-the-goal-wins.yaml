game: phones
title: Jumping from 4 cards to 6 wins too
about: [phones.goal, reaching-the-goal]
players: [Ana, Ben, Cho]
given: {cards: {Ben: 4}, upgrades: 1}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben, expect: {ruling: reaching-the-goal}}
expect: {phase: over, winners: [Ben], cards: {Ben: 6}}
