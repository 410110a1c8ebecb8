game: like
title: A table may let the main player yield for their Allies
about: [who-yields]
players: [Ana, Ben, Cho]
house_rules: {yield_by: main_player}
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: ally, helper: Cho, losers: 1, reward: 1}
  - {by: Ana, do: whats_up, expect: {must_answer: [Ben]}}
  - {by: Cho, do: nothin, expect: {illegal: like.discussion.whats-up}}
  - {by: Ben, do: nothin, expect: {basis: house_rule}}
expect: {phase: last_call, fans: {Ana: 4, Ben: 1, Cho: 0}}
