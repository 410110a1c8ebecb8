game: like
title: Taking exactly the last card turns the History into the deck
about: [like.update.reshuffle]
players: [Ana, Ben, Cho]
given: {deck: 3, history: 5}
steps:
  - {by: Ana, do: draw, expect: {deck: 1, history: 5}}
  - {by: Ben, do: draw, expect: {cites: like.update.reshuffle}}
expect: {deck: 5, history: 0, hands: {Ana: 4, Ben: 3}}
