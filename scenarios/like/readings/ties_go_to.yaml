game: like
title: Ana, the Troll, and Ben each show 1 Like when the Countdown ends.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - {do: countdown_zero}
