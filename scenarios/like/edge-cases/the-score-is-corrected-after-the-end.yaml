game: like
title: The table corrects the score of a finished game
about: [like.end.winner, correction]
players: [Ana, Ben, Cho]
given: {phase: new_friends, friends: {Ana: 4, Ben: 3}}
steps:
  - {by: Ana, do: next_phase, expect: {winners: [Ana]}}
  - {by: Ben, do: adjust, effects: [{do: gain_friends}]}
expect: {phase: over, winners: [Ana, Ben]}
