game: like
title: The Troll draws first, then the others clockwise, once each
about: [like.update.draw, draw-order]
players: [Ana, Ben, Cho]
given: {troll: Ben}
steps:
  - {by: Ana, do: draw, expect: {illegal: like.update.draw, basis: rulebook}}
  - {by: Ben, do: draw, expect: {cites: like.update.draw}}
  - {by: Ben, do: draw, expect: {illegal: like.update.draw}}
  - {by: Ana, do: draw, expect: {illegal: like.update.draw, ruling: draw-order}}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
expect: {state: update.done, hands: {Ana: 3, Ben: 4, Cho: 3}, deck: 71}
