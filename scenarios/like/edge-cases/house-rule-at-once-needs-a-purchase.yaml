game: like
title: Even when a purchase ends the game at once, a Friend from a card waits for New Friends
about: [game-end]
players: [Ana, Ben, Cho]
house_rules: {end_check: at_once}
given: {phase: discussion, friends: {Cho: 3}}
steps:
  - {by: Cho, do: play, card: Old Classmate, effects: [{do: gain_friends}], expect: {phase: discussion}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
expect: {phase: over, winners: [Cho]}
