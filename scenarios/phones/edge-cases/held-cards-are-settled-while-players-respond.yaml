game: phones
title: Held Downloads may be settled while players are responding, and may win the game
about: [phones.download.pending, held-downloads]
players: [Ana, Ben, Cho]
given: {influencer: Cho, cards: {Cho: 3}}
steps:
  - {by: Cho, do: draw, type: download}
  - {by: Cho, do: hold}
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: like}
  - {do: award, round: 1, target: Cho, expect: {state: respond, cards: {Cho: 4}}}
  - {do: award, round: 2, target: Cho}
expect: {winners: [Cho]}
