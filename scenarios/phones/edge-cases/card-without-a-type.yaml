game: phones
title: A card that no pack holds needs its type, or chance chooses one
about: [phones.round.draw]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, text: A prompt from our own box, expect: {basis: card}}
expect: {phase: respond, text: A prompt from our own box, deck: 70}
