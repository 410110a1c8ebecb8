game: phones
title: A table may skip the next two players when either is a finalist
about: [last-two]
players: [Ana, Ben, Cho, Dev]
house_rules: {last_two: skip_both}
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Dev}
  - {by: Cho, do: unfollow, target: Ben, expect: {face_up: [Ana, Cho], turn: Ben}}
  - {by: Dev, do: pick, target: Cho, expect: {illegal: phones.unfollow.last-two, basis: house_rule}}
  - {by: Ben, do: pick, target: Ana}
expect: {cards: {Ana: 1, Cho: 0}}
