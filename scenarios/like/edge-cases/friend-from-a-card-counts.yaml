game: like
title: A fourth Friend that came from a card ends the game after New Friends
about: [like.end.trigger, game-end]
players: [Ana, Ben, Cho]
given: {phase: discussion, friends: {Cho: 3}}
steps:
  - {by: Cho, do: play, card: Old Classmate, effects: [{do: gain_friends}], expect: {ruling: game-end, phase: discussion}}
  - {by: Ana, do: next_phase, expect: {phase: new_friends}}
  - {by: Ana, do: next_phase}
expect: {phase: over, winners: [Cho]}
