game: like
title: A tie for fewest Fans is settled among the tied, and moves no Fans
about: [like.setup.troll, first-troll-tie]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: setup_launch, likes: 3, losers: 1}
  - {by: Ben, do: setup_launch, likes: 2, losers: 2}
  - {do: first_troll, target: Ben, expect: {illegal: like.setup.troll}}
  - {by: Cho, do: setup_launch, likes: 2, losers: 2, expect: {state: setup.tie, troll: null}}
  - {do: first_troll, target: Ana, expect: {illegal: like.setup.troll}}
  - {do: first_troll, target: Cho, expect: {ruling: first-troll-tie}}
expect: {phase: update, troll: Cho, fans: {Ana: 3, Ben: 2, Cho: 2}}
