game: like
title: With a hand limit of 5, the fifth card is drawn and the sixth is not
about: [like.update.hand-limit]
players: [Ana, Ben, Cho]
house_rules: {hand_limit: 5}
given: {hands: {Ana: 3, Ben: 4, Cho: 5}}
steps:
  - {by: Ana, do: draw, count: 2, expect: {basis: house_rule}}
  - {by: Ben, do: draw, count: 1}
  - {by: Cho, do: draw, count: 1, expect: {illegal: like.update.hand-limit}}
expect: {hands: {Ana: 5, Ben: 5, Cho: 5}}
