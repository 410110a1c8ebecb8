game: phones
title: The table lets illegal moves stand, and corrects the score
about: [overrule, correction]
players: [Ana, Ben, Cho]
steps:
  - {do: overrule, move: {by: Ben, do: respond}, expect: {illegal: phones.round.draw}}
  - {do: overrule, move: {by: Ben, do: draw, type: like}, expect: {ruling: overrule, influencer: Ben}}
  - {do: overrule, move: {by: Ben, do: draw, type: like}, expect: {round: 1}}
  - {do: overrule, move: {by: Ben, do: respond}}
  - {by: Ana, do: respond}
  - {do: overrule, move: {do: reveal}, expect: {face_up: [Ana, Ben]}}
  - {by: Ben, do: pick, target: Ben, expect: {cards: {Ben: 1}, influencer: Cho}}
  - {do: overrule, move: {do: award, round: 1, target: Ana}, expect: {cards: {Ana: 1}, round: 2}}
  - {do: adjust, cards: {Cho: 5}, expect: {ruling: correction, winners: [Cho]}}
  - {do: adjust, cards: {Cho: 4}, upgrades: 1, expect: {phase: draw, winners: [], upgrades: 1}}
  - {do: adjust, cards: {Cho: 4}, influencer: Ben}
expect: {influencer: Ben, cards: {Ana: 1, Ben: 1, Cho: 4}}
