game: like
title: A card at last call can take winnings, but cannot change who won
about: [like.discussion.last-call, cards-after-payout]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {fans: {Ana: 3, Ben: 0}}}
  - {by: Ana, do: buy, expect: {illegal: like.round.order, cites: like.discussion.last-call}}
  - {by: Ben, do: play, card: Boost, effects: [{do: change_wall, likes: 2}], expect: {discussion_winner: Ana, tag_wall: {likes: 0, losers: 0}}}
  - {by: Ben, do: play, card: Copycat, effects: [{do: steal_fans, from: Ana}], expect: {ruling: cards-after-payout}}
  - {by: Ana, do: next_phase, expect: {cites: like.discussion.last-call}}
  - {by: Ana, do: buy, expect: {illegal: like.friends.cost}}
expect: {discussion_winner: Ana, fans: {Ana: 2, Ben: 1}}
