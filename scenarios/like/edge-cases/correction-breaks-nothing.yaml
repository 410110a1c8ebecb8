game: like
title: Correcting a slip leaves the Countdown and “What's up?” standing
about: [like.declare.aloud, correction]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: countdown}
  - {by: Ana, do: whats_up}
  - {do: adjust, effects: [{do: gain_fans, who: Cho, count: 2}], expect: {cites: like.declare.aloud, ruling: correction}}
expect: {countdown: Ana, must_answer: [Ben], fans: {Cho: 2}}
