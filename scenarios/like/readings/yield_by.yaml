game: like
title: Ana asks “What's up?”. Ben says “Nothin”, but his Ally Cho has not.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
