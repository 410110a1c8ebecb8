game: like
title: The Troll may Challenge nobody, and then nobody may buy
about: [like.discussion.optional, like.friends.eligible, who-may-buy]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 6, Ben: 3}}
steps:
  - {by: Ana, do: next_phase, expect: {cites: like.discussion.optional, phase: new_friends}}
  - {by: Ana, do: buy, expect: {illegal: like.friends.eligible, ruling: who-may-buy}}
  - {by: Ben, do: buy, expect: {illegal: like.friends.eligible}}
expect: {launched: [], fans: {Ana: 6, Ben: 3}, friends: {Ana: 0, Ben: 0}}
