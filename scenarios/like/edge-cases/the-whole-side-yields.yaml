game: like
title: The Discussion goes on until every rival has said “Nothin”
about: [like.discussion.whats-up, who-yields]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1, reward: 1}
  - {by: Ana, do: whats_up, expect: {must_answer: [Ben, Cho]}}
  - {by: Dev, do: nothin, expect: {illegal: like.discussion.whats-up}}
  - {by: Ben, do: nothin, expect: {ruling: who-yields, phase: discussion, must_answer: [Cho]}}
  - {by: Ben, do: nothin, expect: {illegal: like.discussion.whats-up}}
  - {by: Cho, do: nothin}
expect: {phase: last_call, fans: {Ana: 4, Ben: 1, Cho: 0}}
