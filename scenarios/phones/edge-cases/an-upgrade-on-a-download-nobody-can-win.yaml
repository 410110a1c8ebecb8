game: phones
title: An Upgrade does not stay on a Download that nobody can win
about: [phones.upgrade.carry, upgrade-unwon]
players: [Ana, Ben, Cho, Dev]
given: {upgrades: 1}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {by: Dev, do: sit_out}
  - {by: Ana, do: hold, expect: {upgrades: 1, ruling: upgrade-unwon}}
  - {by: Ben, do: draw, type: download}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {by: Ben, do: hold, expect: {upgrades: 0}}
  - {do: leave, target: Dev, expect: {upgrades: 1, ruling: upgrade-unwon}}
