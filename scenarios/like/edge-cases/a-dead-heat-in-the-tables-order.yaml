game: like
title: In a dead heat the table's order stands, which is our ruling only where it matters
about: [like.declare.order, dead-heat]
players: [Ana, Ben, Cho]
given: {phase: discussion, troll: Ana, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - do: dead_heat
    moves:
      - {by: Ben, do: play, effects: [{do: steal_fans, from: Cho}]}
      - {by: Ana, do: play, effects: [{do: steal_fans, from: Cho}]}
    expect: {fans: {Ana: 2, Ben: 3}, ruling: dead-heat}
  - do: dead_heat
    moves:
      - {by: Ben, do: play, effects: [{do: gain_fans}]}
      - {by: Ana, do: play, effects: [{do: gain_fans}]}
    expect: {fans: {Ana: 3, Ben: 4}, basis: rulebook}
