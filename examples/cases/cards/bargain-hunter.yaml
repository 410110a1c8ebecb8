game: like
title: One less for each Friend, after a house rule's price, and never below 1
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
rules: [{id: cheap, text: Cho pays 1 Fan., set: friend_cost, to: 1, when: [player = Cho]}]
given:
  phase: new_friends
  launched: [Ana, Ben, Cho]
  fans: {Ana: 4, Ben: 2, Cho: 1}
  profiles: {Ana: Bargain Hunter, Cho: Bargain Hunter}
steps:
  - {by: Ana, do: buy, count: 2, expect: {fans: {Ana: 0}, basis: card}}
  - {by: Ben, do: buy, expect: {illegal: like.friends.cost, basis: rulebook}}
  - {by: Cho, do: buy, expect: {fans: {Cho: 0}, basis: house_rule}}
