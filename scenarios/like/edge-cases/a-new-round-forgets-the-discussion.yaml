game: like
title: Who was Tagged, who won and who promised what is forgotten in the next round
about: [like.round.next-troll, agreement]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ben, do: agree, with: Cho, fans: 1}
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard, expect: {tagged: null, discussion_winner: null, launched: []}}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: next_phase}
  - {by: Ben, do: challenge, target: Ana, likes: 1}
  - {by: Ana, do: launch, losers: 1}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin}
  - {by: Ben, do: honor, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards}}
