game: phones
title: A fourth card does not win, and a fifth does
about: [phones.goal, five-cards]
players: [Ana, Ben, Cho]
given: {cards: {Cho: 3}}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {do: award, round: 1, target: Cho, expect: {phase: draw, winners: []}}
  - {by: Ben, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ben, do: pick, target: Cho, expect: {cites: phones.goal}}
  - {by: Cho, do: draw, type: like, expect: {illegal: phones.goal}}
expect: {phase: over, winners: [Cho], cards: {Cho: 5}}
