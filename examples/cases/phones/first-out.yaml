game: phones
title: Only the first, whoever unfollows
players: [Ana, Ben, Cho, Dev, Eli]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {by: Eli, do: sit_out}
  - {do: reveal}
  - {by: Ben, do: unfollow, target: Dev}
  - {by: Cho, do: unfollow, target: Ana}
expect: {counters: {sips: {Ana: 0, Dev: 1, Eli: 0}}}
