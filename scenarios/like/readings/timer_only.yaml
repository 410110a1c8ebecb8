game: like
title: Ben has 4 Friends at the end of New Friends, and the timer has not rung.
players: [Ana, Ben, Cho]
given: {phase: new_friends, friends: {Ben: 4}}
steps:
  - {by: Ana, do: next_phase}
