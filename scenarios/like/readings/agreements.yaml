game: like
title: Ana promises Cho a Fan for staying out of the Discussion.
players: [Ana, Ben, Cho]
given: {phase: discussion}
steps:
  - {by: Ana, do: agree, with: Cho, fans: 1}
