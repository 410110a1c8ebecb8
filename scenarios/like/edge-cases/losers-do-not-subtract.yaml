game: like
title: One Like more wins for the Tagged User, however many Losers lie beside it
about: [like.discussion.result]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 5}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 2, losers: 3}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin, expect: {cites: like.discussion.result}}
expect: {discussion_winner: Ben, fans: {Ana: 0, Ben: 6}}
