game: like
title: No Like on either Wall is a tie, so the Troll wins
about: [like.discussion.result]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {by: Ben, do: launch, losers: 3}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {discussion_winner: Ana, fans: {Ana: 4, Ben: 0}}
