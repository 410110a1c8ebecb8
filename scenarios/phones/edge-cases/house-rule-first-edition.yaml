game: phones
title: By the first edition's rules the Influencer never responds, and it takes 10 cards
about: [phones.length, phones.unfollow.respond, phones.download.respond, five-cards]
players: [Ana, Ben, Cho]
house_rules: {cards_to_win: 10, time_limit: 60, influencer_plays: false}
given: {cards: {Ben: 4, Cho: 9}}
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond, expect: {illegal: phones.unfollow.respond, basis: house_rule}}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {face_up: [Ben, Cho], turn: Ana}}
  - {by: Ana, do: pick, target: Ben, expect: {phase: draw, cards: {Ben: 5}}}
  - {by: Ben, do: draw, type: download}
  - {by: Ben, do: respond, expect: {illegal: phones.download.respond}}
  - {by: Ben, do: hold}
  - {do: award, round: 2, target: Ben, expect: {illegal: phones.download.pending}}
  - {do: award, round: 2, target: Cho}
expect: {phase: over, winners: [Cho], cards: {Cho: 10}}
