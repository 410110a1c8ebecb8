game: like
title: A card overtaken by the start of New Friends does nothing and is gone
about: [like.declare.order, fizzle]
players: [Ana, Ben, Cho]
given: {phase: discussion}
steps:
  - do: queue
    moves:
      - {by: Ana, do: next_phase}
      - {by: Ben, do: play, card: Cat Photo, effects: [{do: gain_fans}]}
    expect: {ruling: fizzle}
expect: {phase: new_friends, fans: {Ben: 0}, hands: {Ben: 1}, history: 1}
