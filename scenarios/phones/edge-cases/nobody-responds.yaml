game: phones
title: A card that everyone sits out is lost, and the Upgrade keeps waiting
about: [phones.round.winner, nobody-responds]
players: [Ana, Ben, Cho]
given: {upgrades: 1}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {do: reveal, expect: {ruling: nobody-responds}}
expect: {phase: draw, round: 2, influencer: Ben, upgrades: 1, cards: {Ana: 0, Ben: 0, Cho: 0}}
