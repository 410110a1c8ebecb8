game: phones
title: In a game to 3 cards, the third wins
about: [phones.length]
players: [Ana, Ben, Cho]
house_rules: {cards_to_win: 3}
given: {cards: {Ben: 2}}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben, expect: {cites: phones.length, basis: house_rule}}
expect: {phase: over, winners: [Ben]}
