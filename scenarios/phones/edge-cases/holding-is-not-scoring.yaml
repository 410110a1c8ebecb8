game: phones
title: A holder on 4 cards has not won, and play goes on around held cards
about: [phones.download.pending, held-downloads]
players: [Ana, Ben, Cho]
given: {cards: {Ana: 4}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ben, do: hold, expect: {illegal: phones.download.pending}}
  - {by: Ana, do: hold, expect: {cites: phones.download.pending, phase: draw, cards: {Ana: 4}, pending: [1]}}
  - {by: Ben, do: draw, type: download}
  - {by: Ben, do: hold, expect: {ruling: held-downloads, pending: [1, 2]}}
  - {by: Cho, do: draw, type: like}
  - {do: award, round: 3, target: Ben, expect: {illegal: phones.download.pending}}
  - {do: award, round: 1, target: Ben}
  - {do: award, round: 1, target: Cho, expect: {illegal: phones.download.pending}}
expect: {phase: respond, round: 3, pending: [2], cards: {Ana: 4, Ben: 1, Cho: 0}}
