game: phones
title: The Influencer chooses among the tied, and may choose themselves
about: [phones.dispute, tied-download]
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: sit_out}
  - {do: reveal}
  - {by: Ben, do: award, target: Ben, tied: [Ana, Ben], expect: {illegal: phones.dispute}}
  - {by: Ana, do: award, target: Cho, tied: [Ana, Ben], expect: {illegal: phones.dispute}}
  - {by: Ana, do: award, target: Ana, tied: [Ana, Dev], expect: {illegal: phones.download.winner}}
  - {by: Ana, do: award, target: Ana, tied: [Ana, Ben], expect: {cites: phones.dispute, ruling: tied-download}}
expect: {cards: {Ana: 1, Ben: 0}}
