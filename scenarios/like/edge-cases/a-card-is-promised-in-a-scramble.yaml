game: like
title: An Alliance for a card fizzles if an earlier Declaration takes the card, but not in a dead heat
about: [card-reward, like.declare.order]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {do: queue, moves: [{by: Ben, do: play, effects: [{do: discard_cards, who: Ana}]}, {by: Ana, do: ally, helper: Cho, likes: 1, cards: 2}], expect: {launched: [Ana, Ben]}}
  - {do: dead_heat, moves: [{by: Ben, do: play, effects: [{do: discard_cards, who: Ana}]}, {by: Ana, do: ally, helper: Cho, likes: 1, cards: 1}], expect: {launched: [Ana, Ben, Cho], hands: {Ana: 0}}}
