game: like
title: Two set up and play, and neither can leave
players: [Ana, Ben]
steps:
  - {by: Ana, do: setup_launch, likes: 2, losers: 2}
  - {by: Ben, do: setup_launch, likes: 3, losers: 1, expect: {troll: Ana}}
  - {do: leave, target: Ben, expect: {illegal: like.players}}
  - {do: join, name: Cho, likes: 1}
  - {do: leave, target: Ana, expect: {troll: Ben}}
