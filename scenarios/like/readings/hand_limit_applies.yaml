game: like
title: Ben holds 4 cards, and his Superpower draws him another.
players: [Ana, Ben, Cho]
given: {phase: discussion, hands: {Ben: 4}}
steps:
  - {by: Ben, do: activate, effects: [{do: draw_cards}]}
