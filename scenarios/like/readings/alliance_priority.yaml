game: like
title: Ana plays a card that ends the Discussion. Just after her, Ben declares an Alliance with Cho.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {do: queue, moves: [{by: Ana, do: play, effects: [{do: end_discussion}]}, {by: Ben, do: ally, helper: Cho, likes: 1}]}
