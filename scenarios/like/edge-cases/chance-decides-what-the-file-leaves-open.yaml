game: like
title: Flips that a move leaves out come from the seed, also inside a queue
about: [like.launch.flip, like.declare.order]
players: [Ana, Ben, Cho]
seed: 3
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}, hands: {Cho: [Blue, Red]}}
steps:
  - {by: Ana, do: challenge, target: Ben, fans: 3, likes: 1, losers: 2, expect: {keyboard: {likes: 1, losers: 2}}}
  - {do: queue, moves: [{by: Ben, do: launch, fans: 2}, {by: Cho, do: play, card: Blue}, {by: Ben, do: launch, fans: 1}]}
expect: {fans: {Ben: 0}, hands: {Cho: 1}}
