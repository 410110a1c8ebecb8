game: phones
title: In an Unfollow, Ben puts down Dev's phone and Cho puts down Ben's. Ana and Cho are left.
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Dev}
  - {by: Cho, do: unfollow, target: Ben}
