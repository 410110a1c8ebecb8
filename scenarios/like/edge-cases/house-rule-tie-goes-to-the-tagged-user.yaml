game: like
title: Where ties go to the Tagged User, so does the right to ask at a tie
about: [like.discussion.result, who-asks]
players: [Ana, Ben, Cho]
house_rules: {ties_go_to: tagged}
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: whats_up, expect: {illegal: like.discussion.whats-up}}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin, expect: {basis: house_rule}}
expect: {discussion_winner: Ben, fans: {Ana: 0, Ben: 2}}
