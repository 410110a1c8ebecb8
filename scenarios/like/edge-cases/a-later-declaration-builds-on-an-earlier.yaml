game: like
title: A Declaration that is legal by its turn counts, and one that never was does not
about: [like.declare.order, fizzle, before-zero]
players: [Ana, Ben, Cho]
given: {phase: discussion, troll: Ana, fans: {Ana: 3, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - do: queue
    moves: [{by: Ben, do: launch, likes: 2}, {by: Ben, do: play, effects: [{do: gain_fans}]}]
    expect: {illegal: like.declare.order, cites: like.launch.supply}
  - do: queue
    moves: [{by: Ben, do: play, effects: [{do: gain_fans}]}, {by: Ben, do: launch, likes: 2}]
    expect: {tag_wall: {likes: 3}, fans: {Ben: 0}}
  - {by: Ben, do: countdown}
  - do: queue
    moves: [{by: Ana, do: launch, likes: 1}, {do: countdown_zero}]
    expect: {discussion_winner: Ana, ruling: before-zero}
