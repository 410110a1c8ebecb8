game: like
title: A table may stop each player's buying at the goal
about: [past-the-goal]
players: [Ana, Ben, Cho]
house_rules: {buy_past_goal: false}
given: {phase: new_friends, fans: {Ana: 9}, friends: {Ana: 3}, launched: [Ana]}
steps:
  - {by: Ana, do: buy, count: 2, expect: {illegal: like.friends.cost, basis: house_rule}}
  - {by: Ana, do: buy}
  - {by: Ana, do: buy, expect: {illegal: like.friends.cost}}
expect: {fans: {Ana: 6}, friends: {Ana: 4}}
