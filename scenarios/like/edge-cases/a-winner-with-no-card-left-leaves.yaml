game: like
title: A winner with no card left may leave, and the debt goes with them
about: [leaving, card-reward]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: {Ana: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Dev, likes: 1, cards: 1}
  - {by: Ana, do: play}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {do: leave, target: Ana}
  - {by: Dev, do: next_phase, expect: {phase: new_friends, hands: {Dev: 2}}}
