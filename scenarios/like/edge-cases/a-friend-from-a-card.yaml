game: like
title: A Friend that came from a card ends the game by our ruling, and a bought one by the book
about: [like.end.trigger, friend-from-a-card]
players: [Ana, Ben, Cho]
given: {phase: discussion, troll: Ana, friends: {Ben: 3}}
steps:
  - {by: Ben, do: play, card: Grab, effects: [{do: gain_friends}], expect: {ruling: friend-from-a-card}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase, expect: {winners: [Ben], basis: ruling, ruling: friend-from-a-card}}
