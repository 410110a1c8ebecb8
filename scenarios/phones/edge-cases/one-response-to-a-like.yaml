game: phones
title: A lone response to a Like card still has to be picked
about: [one-response, sitting-out]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {ruling: one-response, phase: decide, cards: {Cho: 0}}}
  - {by: Ana, do: pick, target: Ben, expect: {illegal: phones.like.judge}}
  - {by: Ana, do: pick, target: Cho}
expect: {cards: {Ben: 0, Cho: 1}}
