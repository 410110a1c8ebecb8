game: phones
title: A child wins at 3, behind an adult with 4
players: [Ana, Ben, Mia]
roles: {Mia: child}
given: {round: 7, cards: {Ben: 3, Mia: 2}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {do: award, round: 7, target: Ben, expect: {phase: draw, basis: rulebook}}
  - {by: Ben, do: draw, type: download}
  - {by: Ben, do: hold}
  - {do: award, round: 8, target: Mia, expect: {winners: [Mia], cites: house.child-goal}}
