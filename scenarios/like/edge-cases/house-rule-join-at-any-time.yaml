game: like
title: A table may seat a late arrival anywhere, even in a Discussion
about: [late-arrival, like.players]
players: [Ana, Ben, Cho, Dev]
house_rules: {late_arrival: any_time}
given: {phase: discussion, troll: Cho, fans: 3}
steps:
  - {by: Cho, do: challenge, target: Dev, likes: 2}
  - {do: join, name: Gus, after: Ana, likes: 4, expect: {basis: house_rule, troll: Cho, tagged: Dev, fans: {Gus: 4, Cho: 1}}}
  - {by: Dev, do: launch, losers: 1}
  - {by: Cho, do: ally, helper: Gus, likes: 1}
