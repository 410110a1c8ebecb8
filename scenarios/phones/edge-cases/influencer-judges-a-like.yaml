game: phones
title: The Influencer stays out of a Like card, and may pick the slowest response
about: [phones.like.respond, phones.like.judge, phones.round.winner, phones.influencer.next]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ana, do: respond, expect: {illegal: phones.like.respond}}
  - {by: Ben, do: respond, expect: {cites: phones.like.respond}}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ben, do: pick, target: Ben, expect: {illegal: phones.like.judge}}
  - {by: Ana, do: pick, target: Ana, expect: {illegal: phones.like.judge}}
  - {by: Ana, do: pick, target: Cho, expect: {cites: [phones.like.judge, phones.round.winner, phones.influencer.next], basis: rulebook}}
expect: {round: 2, influencer: Ben, cards: {Ana: 0, Ben: 0, Cho: 1}}
