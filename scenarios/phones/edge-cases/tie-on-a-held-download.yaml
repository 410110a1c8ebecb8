game: phones
title: A held card's tie goes to the Influencer who drew it, not the current one
about: [phones.dispute, tied-download]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: award, round: 1, target: Ben, tied: [Ben, Cho], expect: {illegal: phones.dispute}}
  - {by: Ana, do: award, round: 1, target: Cho, tied: [Ben, Cho], expect: {ruling: tied-download}}
expect: {round: 2, influencer: Ben, pending: [], cards: {Ben: 0, Cho: 1}}
