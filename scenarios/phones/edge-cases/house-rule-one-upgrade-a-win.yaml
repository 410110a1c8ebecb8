game: phones
title: A table may hand out stacked Upgrades one win at a time
about: [upgrades-stack]
players: [Ana, Ben, Cho]
house_rules: {stacked_upgrades: one_per_win}
given: {upgrades: 2}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben, expect: {basis: house_rule}}
expect: {upgrades: 1, cards: {Ben: 2}}
