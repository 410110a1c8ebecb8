game: like
title: An Alliance does not pass a card declared before it
about: [like.alliance.declare, alliance-priority]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - do: queue
    moves:
      - {by: Ana, do: play, card: Log Off, effects: [{do: end_discussion}]}
      - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
    expect: {ruling: [alliance-priority, fizzle]}
expect: {discussion_winner: Ana, fans: {Ana: 3, Ben: 1, Cho: 1}, launched: [Ana, Ben]}
