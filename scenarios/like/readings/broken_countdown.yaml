game: like
title: A card breaks Ana's Countdown, and she starts to count again.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: countdown}
  - {by: Ben, do: play}
  - {by: Ana, do: countdown, expect: {illegal: like.countdown.once}}
