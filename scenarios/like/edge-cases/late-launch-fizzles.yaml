game: like
title: A Launch declared after the card that ends the Discussion never happens
about: [like.declare.order, fizzle]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 4}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - do: queue
    moves:
      - {by: Ana, do: play, card: Log Off, effects: [{do: end_discussion}]}
      - {by: Ben, do: launch, likes: 3}
    expect: {ruling: fizzle}
expect: {discussion_winner: Ana, fans: {Ana: 2, Ben: 3}}
