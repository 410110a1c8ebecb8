game: like
title: A late arrival gets what the others got
about: [late-arrival, like.players]
players: [Ana, Ben, Cho, Dev, Eli, Fay]
given: {phase: discussion, troll: Cho, fans: 3, friends: {Cho: 3}}
steps:
  - {by: Cho, do: challenge, target: Dev, likes: 2}
  - {do: join, name: ana, expect: {illegal: like.players}}
  - {do: join, name: Gus, likes: 5, expect: {illegal: like.setup.fans}}
  - {do: join, name: Gus, profile: Double Profile, expect: {illegal: like.setup.profile}}
  - do: join
    name: Gus
    after: Ana
    likes: 4
    expect: {ruling: late-arrival, cites: [like.players, like.setup.profile, like.setup.hand], troll: Cho, tagged: Dev, fans: {Gus: 4, Cho: 1}, friends: {Gus: 0}, hands: {Gus: 2}, deck: 63}
  - {do: join, name: Hana, likes: 1}
  - {do: join, name: Ivo, expect: {illegal: like.players}}
  - {by: Dev, do: launch, losers: 1}
  - {by: Cho, do: ally, helper: Gus, likes: 1}
  - {do: adjust, effects: [{do: end_discussion}]}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase, expect: {phase: help}}
