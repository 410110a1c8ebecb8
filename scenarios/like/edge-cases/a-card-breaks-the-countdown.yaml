game: like
title: Anyone's card breaks a Countdown for good, and the rival still has theirs
about: [like.countdown.break, like.countdown.once, broken-countdown]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - {by: Cho, do: play, card: Cat Photo, expect: {cites: like.countdown.break, countdown: null}}
  - {do: countdown_zero, expect: {illegal: like.countdown.zero}}
  - {by: Ana, do: countdown, expect: {illegal: like.countdown.once, ruling: broken-countdown}}
  - {by: Ben, do: countdown}
  - {by: Ben, do: play, card: Night Owl, kind: profile, expect: {countdown: null}}
  - {do: countdown_zero, expect: {illegal: like.countdown.zero}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {discussion_winner: Ana, fans: {Ana: 2, Ben: 0}}
