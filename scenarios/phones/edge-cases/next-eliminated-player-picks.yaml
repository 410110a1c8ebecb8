game: phones
title: If the player due is out, they pick, even with a finalist next to them
about: [phones.unfollow.last-two, last-two]
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Dev}
  - {by: Cho, do: unfollow, target: Ben, expect: {face_up: [Ana, Cho], turn: Dev}}
  - {by: Ben, do: pick, target: Ana, expect: {illegal: phones.unfollow.last-two, ruling: last-two}}
  - {by: Dev, do: pick, target: Cho}
expect: {cards: {Ana: 0, Cho: 1}}
