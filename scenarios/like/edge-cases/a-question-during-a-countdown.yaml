game: like
title: A Launch cancels the question but not the Countdown, and a card cancels both
about: [like.countdown.break, question-cancelled]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: whats_up}
  - {by: Ana, do: countdown, expect: {state: discussion.both}}
  - {by: Ben, do: launch, losers: 1, expect: {state: discussion.countdown}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: play}
expect: {state: discussion.raising, countdown: null, must_answer: []}
