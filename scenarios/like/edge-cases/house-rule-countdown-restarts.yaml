game: like
title: A table may let a broken Countdown start again
about: [broken-countdown]
players: [Ana, Ben, Cho]
house_rules: {broken_countdown: may_restart}
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - {by: Ben, do: play, card: Cat Photo}
  - {by: Ana, do: countdown, expect: {basis: house_rule}}
  - {do: countdown_zero}
expect: {discussion_winner: Ana, fans: {Ana: 2, Ben: 0}}
