game: like
title: A longer Countdown changes no verdict, and “Nothin” can still beat it
about: [like.countdown.once]
players: [Ana, Ben, Cho]
house_rules: {countdown_seconds: 20}
given: {phase: discussion, fans: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown, expect: {basis: rulebook}}
  - {by: Ana, do: whats_up, expect: {state: discussion.both}}
  - {by: Ben, do: nothin}
  - {do: countdown_zero, expect: {illegal: like.countdown.zero}}
expect: {phase: last_call, fans: {Ana: 3, Ben: 0}}
