game: like
title: A hand of 4 draws nothing, and a hand of 3 still draws
about: [like.update.hand-limit]
players: [Ana, Ben, Cho]
given: {hands: {Ana: 4, Ben: 4, Cho: 3}}
steps:
  - {by: Ana, do: draw, expect: {cites: like.update.hand-limit, basis: rulebook}}
  - {by: Ben, do: draw, count: 1, expect: {illegal: like.update.hand-limit}}
  - {by: Ben, do: draw, count: 0}
  - {by: Cho, do: draw}
expect: {hands: {Ana: 4, Ben: 4, Cho: 4}, history: 0}
