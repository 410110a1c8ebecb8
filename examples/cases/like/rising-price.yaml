game: like
title: The price rises within one purchase
players: [Ana, Ben, Cho]
given: {phase: new_friends, launched: [Ana, Ben], fans: {Ana: 11, Ben: 3}, friends: {Ben: 1}}
steps:
  - {by: Ana, do: buy, count: 3, expect: {illegal: like.friends.cost, basis: house_rule}}
  - {by: Ana, do: buy, count: 2, expect: {fans: {Ana: 4}, cites: house.rising-price}}
  - {by: Ana, do: buy, expect: {illegal: house.rising-price}}
  - {by: Ben, do: buy, expect: {illegal: house.rising-price}}
