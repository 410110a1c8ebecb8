game: like
title: An Alliance goes before a card declared at the same moment
about: [like.alliance.declare, alliance-priority]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - do: dead_heat
    moves:
      - {by: Ana, do: play, card: Log Off, effects: [{do: end_discussion}]}
      - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
    expect: {cites: like.alliance.declare, ruling: alliance-priority}
expect: {discussion_winner: Ben, fans: {Ana: 1, Ben: 2, Cho: 2}}
