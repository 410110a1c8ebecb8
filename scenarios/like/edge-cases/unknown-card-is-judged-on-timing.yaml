game: like
title: A card whose text nobody entered is spent and changes nothing else
about: [like.cards.post]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: play, card: Game Over, expect: {basis: card}}
expect: {phase: discussion, hands: {Ana: 1}, history: 1}
