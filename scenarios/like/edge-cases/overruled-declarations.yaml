game: like
title: The table lets a queue stand, legal moves and illegal ones alike
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {do: overrule, move: {do: queue, moves: [{by: Ben, do: launch, fans: 1}, {by: Cho, do: launch, fans: 2}, {by: Ana, do: take_fan}]}, side: Ben, expect: {fans: {Ana: 3, Ben: 2, Cho: 1}, keyboard: {likes: 1, losers: 0}}}
  - {do: overrule, move: {do: dead_heat, moves: [{by: Cho, do: nothin}, {by: Ana, do: ally, helper: Cho, likes: 5}]}, expect: {discussion_winner: Ana}}
