game: like
title: A tie for poorest spares nobody, and the Troll counts
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 3, Ben: 2, Cho: 3, Dev: 5}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: house.spare-the-poorest}}
  - {do: adjust, effects: [{do: lose_fans, who: Ana}]}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {basis: rulebook}}
