game: like
title: The table starts the game before setup is done
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: setup, fans: {Ana: 2, Cho: 1}}
steps:
  - {do: overrule, move: {by: Ana, do: next_phase}, expect: {phase: update, troll: Ben}}
  - {by: Ben, do: draw}
