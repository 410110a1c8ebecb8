game: like
title: Every 3 Fans buy a Friend, and 2 buy nothing
about: [like.friends.cost]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 8, Ben: 3}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy, count: 0, expect: {illegal: like.friends.cost}}
  - {by: Ana, do: buy, count: 3, expect: {illegal: like.friends.cost}}
  - {by: Ana, do: buy, count: 2, expect: {cites: like.friends.cost, basis: rulebook}}
  - {by: Ana, do: buy, expect: {illegal: like.friends.cost}}
  - {by: Ben, do: buy}
expect: {fans: {Ana: 2, Ben: 0}, friends: {Ana: 2, Ben: 1}}
