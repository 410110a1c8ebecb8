game: phones
title: Under skip_both, the pick passes two players only if one of them is a finalist
about: [phones.unfollow.last-two, last-two]
players: [Ana, Ben, Cho, Dev, Eli]
house_rules: {last_two: skip_both}
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {by: Dev, do: sit_out}
  - {by: Eli, do: respond}
  - {do: reveal, expect: {turn: Ben}}
  - {by: Ben, do: pick, target: Eli}
  - {by: Ben, do: draw, type: unfollow}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: sit_out}
  - {by: Eli, do: sit_out}
  - {do: reveal, expect: {turn: Eli}}
