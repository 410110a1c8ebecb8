game: like
title: Ana, the Troll, holds 3 cards and draws.
players: [Ana, Ben, Cho]
given: {hands: {Ana: 3}}
steps:
  - {by: Ana, do: draw}
