game: like
title: With as many Likes on each Wall, the Troll wins
about: [like.discussion.result, like.payout.winners, like.payout.losers]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 2}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {cites: [like.discussion.result, like.payout.winners, like.payout.losers], basis: rulebook}}
expect: {discussion_winner: Ana, fans: {Ana: 5, Ben: 1}, keyboard: {likes: 0, losers: 0}, tag_wall: {likes: 0, losers: 0}}
