game: like
title: A correction at setup can undo a tie for first Troll, or settle it
about: [like.setup.troll, correction]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: setup_launch, likes: 1, losers: 3}
  - {by: Ben, do: setup_launch, likes: 1, losers: 3}
  - {by: Cho, do: setup_launch, likes: 3, losers: 1, expect: {state: setup.tie}}
  - {do: adjust, effects: [{do: gain_fans, who: Cho}], expect: {state: setup.tie}}
  - {do: adjust, effects: [{do: lose_fans, who: Ben}], expect: {state: setup}}
  - {do: adjust, effects: [{do: gain_fans, who: Ben, count: 2}]}
expect: {phase: update, troll: Ana}
