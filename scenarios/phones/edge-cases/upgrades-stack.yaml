game: phones
title: Two Upgrades in a row make the next win worth 3 cards
about: [phones.upgrade.carry, upgrades-stack]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: upgrade}
  - {do: complete}
  - {by: Ben, do: draw, type: upgrade}
  - {do: complete, expect: {upgrades: 2}}
  - {by: Cho, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {do: reveal}
  - {by: Cho, do: pick, target: Ben, expect: {ruling: upgrades-stack}}
expect: {round: 4, upgrades: 0, cards: {Ben: 3}}
