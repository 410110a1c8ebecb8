game: phones
title: Five is not enough beside four
players: [Ana, Ben, Cho]
given: {round: 9, cards: {Ana: 4, Ben: 4}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {do: award, round: 9, target: Ben, expect: {phase: draw, cites: house.win-by-two}}
  - {by: Ben, do: draw, type: download}
  - {by: Ben, do: hold}
  - {do: award, round: 10, target: Ben, expect: {winners: [Ben]}}
