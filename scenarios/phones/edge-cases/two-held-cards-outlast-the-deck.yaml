game: phones
title: When the deck is gone, every held Download is settled before the game ends
about: [phones.download.pending, deck-runs-out]
players: [Ana, Ben, Cho]
packs: [{name: Two cards, cards: [{type: download, text: Get a reply from a cousin., copies: 2}]}]
steps:
  - {by: Ana, do: draw}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw}
  - {by: Ben, do: hold}
  - {do: award, round: 2, target: Ana, expect: {state: draw.settling}}
  - {do: award, round: 1, target: Ana}
expect: {winners: [Ana]}
