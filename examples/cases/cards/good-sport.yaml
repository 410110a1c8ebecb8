game: like
title: For a main player who loses, and not for their Ally or the winner
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 3, profiles: Good Sport}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1}
  - {by: Ana, do: countdown}
  - {do: countdown_zero, expect: {fans: {Ana: 5, Ben: 3, Cho: 2}, basis: card}}
