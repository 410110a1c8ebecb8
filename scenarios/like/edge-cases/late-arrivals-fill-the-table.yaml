game: like
title: Late arrivals need no seat named, get what the others got, and move nobody's goal
about: [free-seat, late-arrival]
players: [Ana, Ben, Cho, Dev, Eli, Fay]
given: {phase: update, troll: Cho, fans: 3, friends: {Cho: 3}}
steps:
  - {do: join, name: ana, expect: {illegal: like.players, ruling: free-seat}}
  - {do: join, name: Gus, likes: 5, expect: {illegal: like.setup.fans}}
  - {do: join, name: Gus, profile: Double Profile, expect: {illegal: like.setup.profile}}
  - {do: join, name: Gus, likes: 4, expect: {troll: Cho, fans: {Gus: 4, Cho: 3}, deck: 63}}
  - {do: join, name: Hana, likes: 1, expect: {fans: {Gus: 4, Hana: 1}}}
  - {do: join, name: Ivo, expect: {illegal: like.players}}
  - {by: Cho, do: draw}
  - {by: Dev, do: draw}
  - {by: Eli, do: draw}
  - {by: Fay, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: draw}
  - {by: Gus, do: draw}
  - {by: Hana, do: draw}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase, expect: {phase: help}}
