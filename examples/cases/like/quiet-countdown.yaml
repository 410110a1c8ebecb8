game: like
title: No card while it runs, but a Superpower or a Launch
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 3}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Cho, do: play}
  - {by: Ana, do: countdown}
  - {by: Cho, do: play, expect: {illegal: house.quiet-countdown}}
  - {by: Cho, do: activate}
  - {by: Ben, do: launch, losers: 1}
  - {do: countdown_zero}
  - {by: Cho, do: play}
