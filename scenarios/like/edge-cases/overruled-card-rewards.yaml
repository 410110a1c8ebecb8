game: like
title: The table lets too many cards be promised, a later Ally be paid first, and the rest go unpaid
about: [overrule, card-reward]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {do: overrule, move: {by: Ana, do: ally, helper: Cho, likes: 1, cards: 3}}
  - {do: overrule, move: {by: Ana, do: ally, helper: Dev, likes: 1, cards: 1}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {do: overrule, move: {by: Ana, do: honor, with: Dev, cards: 1}, expect: {hands: {Ana: 1, Dev: 3}}}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {do: overrule, move: {by: Ana, do: next_phase}, expect: {phase: new_friends, hands: {Ana: 1, Cho: 2}}}
