game: like
title: The Troll's second card can come from the new deck
about: [like.update.reshuffle]
players: [Ana, Ben, Cho]
given: {deck: 1, history: 5}
steps:
  - {by: Ana, do: draw, expect: {cites: like.update.reshuffle, basis: rulebook}}
expect: {deck: 4, history: 0, hands: {Ana: 4}}
