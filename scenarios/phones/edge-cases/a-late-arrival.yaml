game: phones
title: A late arrival wins only rounds that they take part in
about: [late-arrival, phones.players]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {do: join, name: ben, expect: {illegal: phones.players}}
  - {do: join, name: Dev, after: Ana, expect: {ruling: late-arrival, cites: phones.players, influencer: Ben, waiting_for: [Dev]}}
  - {do: award, round: 1, target: Dev, expect: {illegal: phones.download.pending}}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {do: join, name: Eli, after: Ben}
  - {by: Ben, do: pick, target: Eli, expect: {illegal: phones.like.judge}}
  - {by: Ben, do: pick, target: Dev, expect: {influencer: Eli, cards: {Dev: 1, Eli: 0}}}
