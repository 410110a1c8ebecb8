game: like
title: Only a child pays less, even one who arrives late
players: [Ana, Mia, Cho]
roles: {Mia: [child, red]}
house_rules: {late_arrival: any_time, who_may_buy: anyone}
given: {phase: new_friends, fans: {Ana: 2, Mia: 5}}
steps:
  - {by: Ana, do: buy, expect: {illegal: like.friends.cost}}
  - {do: join, name: Tim, after: Ana, roles: [child], likes: 2}
  - {by: Mia, do: buy, count: 2, expect: {fans: {Mia: 1}, cites: house.child-price}}
  - {by: Tim, do: buy, expect: {fans: {Tim: 0}, friends: {Tim: 1}}}
