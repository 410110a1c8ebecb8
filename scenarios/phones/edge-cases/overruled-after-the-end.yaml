game: phones
title: The table plays on after the game has ended
about: [overrule, correction]
players: [Ana, Ben, Cho]
given: {cards: {Ana: 4, Ben: 4}}
steps:
  - {do: overrule, move: {by: Cho, do: pick, target: Ana}, expect: {winners: [Ana]}}
  - {do: overrule, move: {do: award, target: Ben}, expect: {winners: [Ana, Ben], cards: {Ben: 5}}}
  - {do: overrule, move: {by: Ana, do: pick, target: Ben}, expect: {winners: [Ben]}}
  - {do: overrule, move: {by: Cho, do: draw, type: like}, expect: {round: 2, influencer: Cho, phase: respond}}
  - {do: adjust, cards: {Ana: 2, Ben: 2}, influencer: Cho, expect: {phase: respond, round: 2}}
