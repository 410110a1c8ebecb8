game: phones
title: A player who sits out an Unfollow counts as out, and keeps their turn
about: [sitting-out, phones.unfollow.eliminated]
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ben, do: sit_out, expect: {ruling: sitting-out}}
  - {by: Ben, do: respond, expect: {illegal: phones.round.reveal}}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {do: reveal, expect: {face_up: [Ana, Cho, Dev], turn: Ben}}
  - {by: Ben, do: unfollow, target: Ben, expect: {illegal: phones.unfollow.order}}
  - {by: Ben, do: unfollow, target: Ana, expect: {turn: Ana}}
  - {by: Ana, do: pick, target: Dev}
expect: {cards: {Ben: 0, Dev: 1}}
