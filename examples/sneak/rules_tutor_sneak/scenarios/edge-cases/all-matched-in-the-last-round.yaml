game: sneak
title: A last round in which nobody scores can leave a tie
about: [sneak.score, sneak.goal, sneak.draw]
players: [Ana, Ben]
given:
  round: 4
  score: {Ana: 6, Ben: 6}
  hand: {Ana: [4, 1], Ben: [4, 4]}
  deck: []
steps:
  - {by: Ana, do: lead, card: 4, expect: {hand: {Ana: [1]}}}
  - {by: Ben, do: lay, card: 4, expect: {winners: [Ana, Ben]}}
