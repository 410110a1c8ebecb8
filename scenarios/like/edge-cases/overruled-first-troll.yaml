game: like
title: The table picks a first Troll who is not the poorest
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: setup, fans: {Ana: 2, Ben: 1}}
steps:
  - {by: Cho, do: setup_launch, losers: 4}
  - {do: overrule, move: {do: first_troll, target: Cho}, expect: {phase: update, troll: Cho}}
  - {by: Cho, do: draw}
