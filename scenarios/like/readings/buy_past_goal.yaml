game: like
title: Ana has 3 Friends and 6 Fans, and buys 2 more.
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 6}, friends: {Ana: 3}, launched: [Ana]}
steps:
  - {by: Ana, do: buy, count: 2}
