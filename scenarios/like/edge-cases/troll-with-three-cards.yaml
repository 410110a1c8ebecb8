game: like
title: A Troll who holds 3 cards draws only 1
about: [like.update.hand-limit, troll-draw]
players: [Ana, Ben, Cho]
given: {hands: {Ana: 3}}
steps:
  - {by: Ana, do: draw, count: 2, expect: {illegal: like.update.hand-limit, ruling: troll-draw}}
  - {by: Ana, do: draw, expect: {ruling: troll-draw}}
expect: {hands: {Ana: 4}, deck: 73, history: 0}
