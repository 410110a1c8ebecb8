game: phones
title: A Download is not judged, and the Influencer can win it
about: [phones.download.respond, phones.download.winner]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: respond, expect: {cites: phones.download.respond}}
  - {by: Ben, do: respond}
  - {by: Cho, do: sit_out}
  - {do: award, target: Ana, expect: {illegal: phones.round.reveal}}
  - {do: reveal, expect: {turn: null}}
  - {by: Ana, do: pick, target: Ben, expect: {illegal: phones.download.winner}}
  - {by: Ben, do: unfollow, target: Ana, expect: {illegal: phones.download.winner}}
  - {do: award, target: Cho, expect: {illegal: phones.download.winner}}
  - {do: award, target: Ana, expect: {cites: phones.download.winner, basis: rulebook}}
expect: {cards: {Ana: 1, Ben: 0, Cho: 0}, influencer: Ben}
