game: like
title: Two Losers or more, whoever Launches them
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 6, counters: {sips: {Ana: 1}}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 2, expect: {counters: {sips: {Ana: 2}}}}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: launch, likes: 1, losers: 3}
  - {by: Ben, do: ally, helper: Cho, losers: 3}
expect: {counters: {sips: {Ana: 2, Ben: 0, Cho: 1}}}
