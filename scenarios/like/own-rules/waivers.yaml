game: like
title: Each rule that can be waived
players: [Ana, Ben, Cho, Dev]
rules:
  - {id: raise, text: An Ally may raise once., waive: like.alliance.no-raise, when: [times_this_round = 0]}
  - {id: buy, text: Anyone may buy one Friend., waive: like.friends.eligible, when: [count = 1, times_this_round = 0]}
  - {id: cards, text: The Troll may play cards in New Friends., waive: like.friends.no-cards, when: [by = troll]}
  - {id: help, text: One Fan is as good as none., waive: like.web.help, when: [by.fans = 1]}
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 3, Dev: 9}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1}
  - {by: Cho, do: launch, likes: 1, expect: {basis: house_rule, cites: [house.raise], keyboard: {likes: 3}}}
  - {by: Cho, do: launch, likes: 1, expect: {illegal: like.alliance.no-raise}}
  - {by: Dev, do: launch, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {fans: {Ana: 3, Cho: 3}}}
  - {by: Ana, do: next_phase}
  - {by: Dev, do: buy, count: 2, expect: {illegal: like.friends.eligible}}
  - {by: Dev, do: buy, expect: {cites: [house.buy]}}
  - {by: Dev, do: buy, expect: {illegal: like.friends.eligible}}
  - {by: Cho, do: buy, expect: {basis: rulebook}}
  - {by: Ben, do: play, card: Blue, expect: {illegal: like.friends.no-cards}}
  - {by: Ana, do: play, card: Blue, expect: {cites: [house.cards]}}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: take_fan, expect: {cites: [house.help], fans: {Ben: 2}}}
  - {by: Ben, do: take_fan, expect: {illegal: like.web.help}}
