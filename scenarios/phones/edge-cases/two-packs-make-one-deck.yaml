game: phones
title: Cards from two packs are drawn from a single deck
about: [phones.packs, phones.setup]
players: [Ana, Ben, Cho]
packs:
  - {name: Indoors, cards: [{type: upgrade, text: Wave at the ceiling.}, {type: like, text: Find a tidy desk.}]}
  - {name: Outdoors, cards: [{type: like, text: Find a muddy boot.}]}
steps:
  - {by: Ana, do: draw, text: Wave at the ceiling., expect: {cites: phones.packs, challenge: upgrade, deck: 2}}
  - {do: complete}
  - {by: Ben, do: draw, text: Find a muddy boot.}
expect: {challenge: like, deck: 1}
