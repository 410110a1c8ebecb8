game: phones
title: Held Downloads may be settled during another Download, and may win the game
about: [phones.download.pending, held-downloads]
players: [Ana, Ben, Cho]
given: {influencer: Cho, cards: {Cho: 3}}
steps:
  - {by: Cho, do: draw, type: download}
  - {by: Cho, do: hold}
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: download}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {do: award, round: 1, target: Cho, expect: {state: decide.download, cards: {Cho: 4}}}
  - {do: award, round: 2, target: Cho}
expect: {winners: [Cho]}
