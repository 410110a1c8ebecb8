game: like
title: An Ally's card is handed over before any Agreement is paid, and needs no condition settled
about: [card-reward, like.alliance.binding]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: {Ana: 4, Cho: 0}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 2, condition: it rains, if_met: 1}
  - {by: Ana, do: agree, with: Dev, cards: 1}
  - {by: Ana, do: agree, with: Cho, fans: 1, cards: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Cho, fans: 1, cards: 1, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Cho, cards: 1}
  - {do: settle, helper: Cho, met: false}
  - {by: Ana, do: honor, with: Dev, cards: 1, expect: {illegal: like.alliance.binding}}
  - {by: Ana, do: honor, with: Cho, fans: 1, cards: 2, expect: {hands: {Ana: 1, Cho: 3}, fans: {Cho: 4}}}
  - {by: Ana, do: honor, with: Dev, cards: 1, expect: {hands: {Ana: 0, Dev: 3}}}
  - {by: Ana, do: next_phase}
