game: like
title: A table may sell Friends to players who Launched nothing
about: [like.friends.eligible]
players: [Ana, Ben, Cho]
house_rules: {who_may_buy: anyone}
given: {phase: new_friends, fans: {Cho: 3}}
steps:
  - {by: Cho, do: buy, expect: {basis: house_rule}}
expect: {fans: {Cho: 0}, friends: {Cho: 1}}
