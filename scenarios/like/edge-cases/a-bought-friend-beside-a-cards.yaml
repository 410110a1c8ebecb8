game: like
title: The book itself ends the game when the fourth Friend is bought, wherever the third came from
about: [like.end.trigger]
players: [Ana, Ben, Cho]
given: {phase: new_friends, troll: Ana, friends: {Ben: 2}, fans: {Ben: 3}, launched: [Ben]}
steps:
  - {by: Ben, do: activate, effects: [{do: gain_friends}]}
  - {by: Ben, do: buy}
  - {by: Ana, do: next_phase, expect: {winners: [Ben], basis: rulebook}}
