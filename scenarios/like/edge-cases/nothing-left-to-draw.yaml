game: like
title: With the deck and the History both empty, a draw is missed
about: [like.update.reshuffle, empty-deck]
players: [Ana, Ben, Cho]
given: {deck: 1, history: 0}
steps:
  - {by: Ana, do: draw, count: 2, expect: {illegal: like.update.reshuffle, ruling: empty-deck}}
  - {by: Ana, do: draw, expect: {ruling: empty-deck, hands: {Ana: 3}}}
  - {by: Ben, do: draw, expect: {ruling: empty-deck, hands: {Ben: 2}}}
  - {by: Cho, do: discard}
  - {by: Cho, do: draw}
expect: {state: update.done, hands: {Cho: 2}, deck: 0, history: 0}
