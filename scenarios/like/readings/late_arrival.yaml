game: like
title: Dev turns up in the middle of a round, and wants to play.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 2}
steps:
  - {do: join, name: Dev, likes: 2, expect: {illegal: like.players}}
