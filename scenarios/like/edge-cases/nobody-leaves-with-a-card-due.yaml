game: like
title: Neither the winner nor their Ally leaves while a card is due, with or without Agreements
about: [leaving, card-reward]
players: [Ana, Ben, Cho, Dev]
house_rules: {agreements: false}
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Dev, likes: 1, cards: 2}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {do: leave, target: Ana, expect: {illegal: like.players}}
  - {do: leave, target: Dev, expect: {illegal: like.players}}
  - {do: leave, target: Ben}
  - {by: Ana, do: honor, with: Dev, cards: 1, expect: {hands: {Dev: 3}}}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
