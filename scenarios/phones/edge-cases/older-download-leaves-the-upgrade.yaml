game: phones
title: A Download held from before an Upgrade does not collect it
about: [upgrade-rides]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: upgrade}
  - {do: complete}
  - {do: award, round: 1, target: Cho, expect: {ruling: upgrade-rides}}
expect: {upgrades: 1, cards: {Cho: 1}}
