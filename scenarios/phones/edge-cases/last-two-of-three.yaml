game: phones
title: With three players, the first one out chooses between the other two
about: [phones.unfollow.last-two]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Cho, expect: {state: decide.last_two, turn: Cho}}
  - {by: Cho, do: unfollow, target: Ben, expect: {illegal: phones.unfollow.last-two}}
  - {by: Ana, do: pick, target: Ana, expect: {illegal: phones.unfollow.last-two}}
  - {by: Cho, do: pick, target: Cho, expect: {illegal: phones.unfollow.last-two}}
  - {by: Cho, do: pick, target: Ana, expect: {cites: phones.unfollow.last-two, basis: rulebook}}
expect: {cards: {Ana: 1, Ben: 0, Cho: 0}}
