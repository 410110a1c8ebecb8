game: like
title: Fans won are paid out once, and Fans received by Agreement are not winnings
about: [like.agreement.rewards, agreement]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}, hands: {Ana: [Blue]}}
steps:
  - {by: Ana, do: agree, with: Cho, fans: 2, cards: 1}
  - {by: Cho, do: agree, with: Ben, fans: 1}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Cho}
  - {by: Ana, do: honor, with: Cho, fans: 1, cards: 1, expect: {fans: {Ana: 3, Cho: 4}, hands: {Ana: 0, Cho: 3}}}
  - {by: Ana, do: honor, with: Cho, fans: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Cho, do: honor, with: Ben, fans: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: activate, effects: [{do: draw_cards}]}
  - {by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: like.cards.no-trade}}
  - {by: Ben, do: honor, with: Cho, cards: 1, expect: {illegal: like.cards.no-trade}}
  - {by: Cho, do: play, card: Blue}
