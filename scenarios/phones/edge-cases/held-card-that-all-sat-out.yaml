game: phones
title: A held Download that everyone sat out can never be won
about: [sitting-out]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {by: Ana, do: hold, expect: {ruling: sitting-out}}
  - {do: award, round: 1, target: Ben, expect: {illegal: phones.download.pending}}
expect: {round: 2, cards: 0}
