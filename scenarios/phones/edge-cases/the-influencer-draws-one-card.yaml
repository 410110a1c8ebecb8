game: phones
title: Whoever starts as Influencer draws, and draws just one card
about: [phones.setup, phones.players, phones.influencer.first, phones.round.draw]
players: [Ana, Ben, Cho]
given: {influencer: Cho}
steps:
  - {by: Ana, do: draw, type: like, expect: {illegal: phones.round.draw}}
  - {by: Cho, do: draw, type: like, expect: {cites: phones.round.draw, basis: rulebook}}
  - {by: Cho, do: draw, type: download, expect: {illegal: phones.round.draw}}
expect: {phase: respond, round: 1, challenge: like, waiting_for: [Ana, Ben], cards: {Ana: 0, Ben: 0, Cho: 0}}
