game: phones
title: From the Influencer's left, each turn puts down one face-up phone
about: [phones.unfollow.respond, phones.unfollow.order, unfollow-turn]
players: [Ana, Ben, Cho, Dev, Eve]
given: {influencer: Dev}
steps:
  - {by: Dev, do: draw, type: unfollow}
  - {by: Dev, do: respond, expect: {cites: phones.unfollow.respond}}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Eve, do: respond}
  - {by: Eve, do: unfollow, target: Cho, expect: {illegal: phones.round.reveal}}
  - {do: reveal, expect: {turn: Eve}}
  - {by: Dev, do: unfollow, target: Cho, expect: {illegal: phones.unfollow.order}}
  - {by: Eve, do: unfollow, target: Cho, expect: {cites: phones.unfollow.order, turn: Ana}}
  - {by: Ana, do: unfollow, target: Cho, expect: {illegal: phones.unfollow.order, ruling: unfollow-turn}}
  - {by: Ana, do: unfollow, target: Dev}
  - {by: Ben, do: pick, target: Ben, expect: {illegal: phones.unfollow.order}}
  - {do: award, target: Ben, expect: {illegal: phones.unfollow.winner}}
expect: {face_up: [Ana, Ben, Eve], turn: Ben}
