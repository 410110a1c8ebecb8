game: like
title: An Ally with a full hand takes the card, and discards at once
about: [card-reward, like.alliance.binding]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3, hands: {Ana: [Selfie, Meme], Cho: [Poll, Quiz, Poke, Ping]}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, cards: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Cho, cards: 1, gives: [Selfie], discards: [Poll], expect: {hands: {Ana: 1, Cho: 4}, history: 1}}
  - {by: Cho, do: play, card: Selfie}
