game: like
title: Buying past the goal beats whoever reached it first
about: [like.friends.cost, like.goal, past-the-goal]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 3, Ben: 6}, friends: {Ana: 3, Ben: 3}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy}
  - {by: Ben, do: buy, count: 2, expect: {ruling: past-the-goal}}
  - {by: Ana, do: next_phase}
expect: {friends: {Ana: 4, Ben: 5}, winners: [Ben]}
