game: phones
title: An Upgrade stays with the next round's card while that card is held
about: [phones.upgrade.carry, upgrade-rides]
players: [Ana, Ben, Cho]
given: {upgrades: 1}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold, expect: {ruling: upgrade-rides, upgrades: 0}}
  - {by: Ben, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ben, do: pick, target: Ana}
  - {do: award, round: 1, target: Cho}
expect: {cards: {Ana: 1, Ben: 0, Cho: 2}}
