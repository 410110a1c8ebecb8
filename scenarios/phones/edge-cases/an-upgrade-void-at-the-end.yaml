game: phones
title: An Upgrade on a Download that is still held at the end is void with it
about: [phones.upgrade.carry, upgrade-unwon]
players: [Ana, Ben, Cho]
given: {upgrades: 1, cards: {Cho: 4}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ben, do: pick, target: Cho, expect: {winners: [Cho], cards: {Cho: 5}, ruling: upgrade-unwon}}
