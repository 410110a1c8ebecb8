game: like
title: A Launch declared before zero counts
about: [like.countdown.zero, like.declare.order, one-countdown]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 2}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - do: queue
    moves:
      - {by: Ben, do: launch, likes: 1}
      - {do: countdown_zero}
expect: {discussion_winner: Ben, fans: {Ana: 0, Ben: 3}}
