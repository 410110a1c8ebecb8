game: like
title: Launches, Alliances and Superpowers count, and leave the Countdown running
about: [like.countdown.break]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 3, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - {by: Ben, do: launch, likes: 1, expect: {cites: like.countdown.break, countdown: Ana}}
  - {by: Ben, do: activate, expect: {cites: like.countdown.break, countdown: Ana}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1, expect: {countdown: Ana}}
  - {do: countdown_zero}
expect: {discussion_winner: Ben, fans: {Ana: 0, Ben: 4, Cho: 2}}
