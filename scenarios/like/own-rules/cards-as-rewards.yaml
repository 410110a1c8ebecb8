game: like
title: Own rules limit the cards promised, and one that forbids handing them over stops no game
about: [card-reward]
players: [Ana, Ben, Cho, Dev]
rules:
  - {id: one-card, text: An Ally is promised one card at most., forbid: ally, when: [reward_cards > 1]}
  - {id: no-paying, text: Nothing is handed over in the first round., forbid: honor, when: [round = 1]}
given: {phase: discussion, fans: 3, hands: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 2, expect: {illegal: house.one-card}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: house.no-paying}}
  - {by: Ana, do: next_phase, expect: {phase: new_friends}}
