game: pig
title: Points at risk do not win the game
about: [pig.goal, hold-to-win, pig.one]
players: [Ana, Ben]
given: {score: {Ana: 97, Ben: 98}}
steps:
  - {by: Ana, do: roll, die: 4, expect: {ruling: hold-to-win, winners: []}}
  - {by: Ana, do: roll, die: 1, expect: {turn: Ben, at_risk: 0}}
  - {by: Ben, do: roll, die: 2}
  - {by: Ben, do: hold, expect: {winners: [Ben]}}
  - {by: Ana, do: roll, expect: {illegal: pig.goal}}
