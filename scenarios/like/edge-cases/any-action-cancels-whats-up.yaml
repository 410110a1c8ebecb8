game: like
title: A Launch, Alliance, card or Superpower cancels “What's up?” and its answers
about: [like.discussion.whats-up, question-cancelled]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 3}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: launch, losers: 1, expect: {ruling: question-cancelled, must_answer: []}}
  - {by: Ben, do: nothin, expect: {illegal: like.discussion.whats-up}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1, expect: {must_answer: []}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: activate, expect: {must_answer: []}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Cho, do: play, card: Cat Photo, expect: {must_answer: []}}
  - {by: Ana, do: whats_up}
expect: {phase: discussion, must_answer: [Ben, Cho]}
