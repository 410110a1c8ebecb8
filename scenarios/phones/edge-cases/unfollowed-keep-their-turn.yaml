game: phones
title: A player who is out still unfollows, and a player may unfollow themselves
about: [phones.unfollow.eliminated, phones.unfollow.winner]
players: [Ana, Ben, Cho, Dev, Eve]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {by: Eve, do: respond}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Cho, expect: {turn: Cho}}
  - {by: Dev, do: unfollow, target: Ben, expect: {illegal: phones.unfollow.order}}
  - {by: Cho, do: unfollow, target: Ben, expect: {cites: phones.unfollow.eliminated}}
  - {by: Dev, do: unfollow, target: Dev, expect: {cites: phones.unfollow.eliminated, face_up: [Ana, Eve], turn: Ben}}
  - {by: Ben, do: pick, target: Ana, expect: {cites: phones.unfollow.winner}}
expect: {cards: {Ana: 1, Eve: 0}, influencer: Ben}
