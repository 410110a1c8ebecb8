game: phones
title: Held cards are settled before an empty deck ends the game, and a tie is shared
about: [phones.download.pending, deck-runs-out]
players: [Ana, Ben, Cho]
packs: [{name: One card, cards: [{type: download, text: Get a reply from a cousin.}]}]
given: {cards: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: draw}
  - {by: Ana, do: hold, expect: {ruling: deck-runs-out, state: draw.settling, winners: []}}
  - {by: Ana, do: draw, expect: {illegal: phones.round.draw, ruling: deck-runs-out}}
  - {do: award, round: 1, target: Ben}
expect: {phase: over, winners: [Ana, Ben]}
