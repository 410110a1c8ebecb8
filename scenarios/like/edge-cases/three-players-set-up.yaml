game: like
title: Three players keep their setup Likes, and the poorest is Troll
about: [like.players, like.components, like.setup.table, like.setup.hand, like.setup.profile, like.setup.fans, like.setup.troll, like.launch.flip]
players: [Ana, Ben, Cho]
# 84 cards, less 3 Profiles and 3 hands of 2, leave 75.
steps:
  - {by: Cho, do: setup_launch, likes: 4, expect: {cites: [like.setup.fans, like.launch.flip], basis: rulebook, fans: {Cho: 4}, troll: null}}
  - {by: Cho, do: setup_launch, likes: 4, expect: {illegal: like.setup.relaunch}}
  - {by: Ben, do: setup_launch, likes: 1, losers: 3, expect: {phase: setup}}
  - {by: Ana, do: setup_launch, likes: 2, losers: 2, expect: {cites: like.setup.troll}}
  - {by: Ben, do: setup_launch, likes: 4, expect: {illegal: like.setup.fans}}
  - {do: first_troll, target: Ana, expect: {illegal: like.setup.troll}}
expect: {phase: update, troll: Ben, fans: {Ana: 2, Ben: 1, Cho: 4}, hands: {Ana: 2, Ben: 2, Cho: 2}, deck: 75, history: 0}
