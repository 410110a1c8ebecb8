game: like
title: A card may end the Discussion before the Tagged User has Launched
about: [like.cards.any-time, before-the-answer]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {by: Cho, do: play, effects: [{do: end_discussion}]}
expect: {discussion_winner: Ana, launched: [Ana], fans: {Ana: 3, Ben: 3}}
