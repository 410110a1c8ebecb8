game: sneak
title: Only a hand of one number may match the lead
about: [sneak.match, sneak.score]
players: [Ana, Ben, Cho]
given:
  hand: {Ana: [5, 3, 3], Ben: [5, 4, 1], Cho: [5, 5, 5]}
  deck: [6, 2, 1]
steps:
  - {by: Ana, do: lead, card: 5, expect: {hand: {Ana: [3, 3, 6]}, deck: [2, 1]}}
  - {by: Ben, do: lay, card: 5, expect: {illegal: sneak.match}}
  - {by: Ben, do: lay, card: 1, expect: {laid_card: {Ben: [1]}}}
  - {by: Cho, do: lay, card: 5, expect: {score: {Ana: 0, Ben: 1, Cho: 0}}}
expect: {deck: []}
