game: like
title: A table may let an Alliance pass an earlier Declaration
about: [alliance-priority]
players: [Ana, Ben, Cho]
house_rules: {alliance_priority: jumps_queue}
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - do: queue
    moves:
      - {by: Ana, do: play, card: Log Off, effects: [{do: end_discussion}]}
      - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
    expect: {basis: house_rule}
expect: {discussion_winner: Ben, fans: {Ana: 1, Ben: 2, Cho: 2}}
