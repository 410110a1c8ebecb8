game: phones
title: Four wins are enough when one of them brings an Upgrade
about: [phones.upgrade.carry, phones.goal]
players: [Ana, Ben, Cho]
given: {cards: {Cho: 3}, upgrades: 1}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Cho, expect: {cites: [phones.upgrade.carry, phones.goal], basis: rulebook}}
expect: {phase: over, winners: [Cho], cards: {Cho: 5}, upgrades: 0}
