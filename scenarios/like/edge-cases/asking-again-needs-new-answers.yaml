game: like
title: A second “What's up?” needs a fresh “Nothin” from every rival
about: [question-cancelled]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {must_answer: [Cho]}}
  - {by: Ana, do: whats_up}
expect: {phase: discussion, must_answer: [Ben, Cho]}
