game: like
title: Ana buys her fourth Friend, and Ben, who could afford his, has yet to buy.
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 3, Ben: 3}, friends: {Ana: 3, Ben: 3}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy}
