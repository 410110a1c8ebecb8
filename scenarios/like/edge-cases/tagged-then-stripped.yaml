game: like
title: A Tagged User robbed of every Fan owes no Launch, and cannot recruit or buy
about: [like.discussion.no-fans, stripped]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Cho, do: play, card: Pile-on, effects: [{do: lose_fans, who: Ben, count: 2}], expect: {tagged: Ben}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, expect: {illegal: like.discussion.no-fans, ruling: stripped}}
  - {by: Ana, do: whats_up, expect: {ruling: stripped}}
  - {by: Ben, do: nothin, expect: {discussion_winner: Ana, launched: [Ana]}}
  - {by: Ben, do: play, card: Comeback, effects: [{do: gain_fans, count: 3}]}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: buy, expect: {illegal: like.friends.eligible}}
expect: {fans: {Ana: 1, Ben: 3, Cho: 1}}
