game: like
title: Two Allies are promised cards, and a hand that has shrunk pays the first
about: [card-reward, like.alliance.binding]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: {Ana: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Dev, likes: 1, cards: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 2, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 1}
  - {by: Ana, do: play}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Dev, cards: 1}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Dev, cards: 1, expect: {hands: {Ana: 0, Dev: 4}}}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: activate, effects: [{do: draw_cards}]}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: play}
  - {by: Ana, do: next_phase, expect: {phase: new_friends, hands: {Cho: 2}}}
