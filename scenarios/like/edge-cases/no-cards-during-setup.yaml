game: like
title: Cards and Superpowers wait until there is a Troll
about: [like.cards.any-time, cards-at-setup]
players: [Ana, Ben, Cho]
given: {phase: setup, fans: {Ana: 1, Ben: 2}}
steps:
  - {by: Ana, do: play, card: Early Post, expect: {illegal: like.round.order, ruling: cards-at-setup}}
  - {by: Ana, do: activate, expect: {illegal: like.round.order, ruling: cards-at-setup}}
  - {by: Ana, do: draw, expect: {illegal: like.round.order}}
  - {by: Cho, do: setup_launch, likes: 3, losers: 1}
  - {by: Ana, do: play, card: Early Post}
expect: {phase: update, troll: Ana, hands: {Ana: 1}}
