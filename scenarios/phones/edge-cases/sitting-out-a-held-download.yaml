game: phones
title: Sitting a Download out gives up its card, even when it is settled later
about: [phones.download.pending, sitting-out]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: sit_out}
  - {do: reveal}
  - {by: Ana, do: hold}
  - {do: award, round: 1, target: Cho, expect: {illegal: phones.download.pending, ruling: sitting-out}}
  - {do: award, round: 1, target: Ben}
expect: {pending: [], cards: {Ben: 1, Cho: 0}}
