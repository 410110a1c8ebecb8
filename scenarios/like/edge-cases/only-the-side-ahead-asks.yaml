game: like
title: “What's up?” belongs to the side that would win, its Allies included
about: [like.discussion.whats-up, who-asks]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: whats_up, expect: {illegal: like.discussion.whats-up, ruling: who-asks}}
  - {by: Dev, do: whats_up, expect: {illegal: like.discussion.whats-up}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
  - {by: Ana, do: whats_up, expect: {illegal: like.discussion.whats-up}}
  - {by: Ana, do: nothin, expect: {illegal: like.discussion.whats-up}}
  - {by: Cho, do: whats_up, expect: {cites: like.discussion.whats-up, ruling: who-asks, must_answer: [Ana]}}
  - {by: Ana, do: nothin}
expect: {discussion_winner: Ben, fans: {Ana: 1, Ben: 2, Cho: 2}}
