game: phones
title: A third card wins our game
players: [Ana, Ben, Cho]
given: {cards: {Ben: 2}}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben}
expect: {winners: [Ben]}
