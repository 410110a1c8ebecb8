game: like
title: Either main player may count, even from behind, but not both at once
about: [like.countdown.once, like.countdown.zero, one-countdown]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {do: countdown_zero, expect: {illegal: like.countdown.zero}}
  - {by: Cho, do: countdown, expect: {illegal: like.countdown.once}}
  - {by: Ben, do: countdown, expect: {cites: like.countdown.once, countdown: Ben}}
  - {by: Ana, do: countdown, expect: {illegal: like.countdown.once, ruling: one-countdown}}
  - {do: countdown_zero, expect: {cites: like.countdown.zero}}
expect: {discussion_winner: Ana, countdown: null, fans: {Ana: 3, Ben: 0}}
