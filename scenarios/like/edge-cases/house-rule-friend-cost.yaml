game: like
title: At 2 Fans a Friend, 5 Fans buy two
about: [like.friends.cost]
players: [Ana, Ben, Cho]
house_rules: {friend_cost: 2}
given: {phase: new_friends, fans: {Ana: 5}, launched: [Ana]}
steps:
  - {by: Ana, do: buy, count: 3, expect: {illegal: like.friends.cost}}
  - {by: Ana, do: buy, count: 2, expect: {basis: house_rule}}
expect: {fans: {Ana: 1}, friends: {Ana: 2}}
