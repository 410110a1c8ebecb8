game: like
title: Joining and leaving before the first round
about: [late-arrival, leaving]
players: [Ana, Ben, Cho]
steps:
  - {do: leave, target: Ana, expect: {illegal: like.players}}
  - {do: join, name: Dev, likes: 1, expect: {illegal: like.setup.fans}}
  - {do: join, name: Dev, expect: {fans: {Dev: 0}}}
  - {by: Ben, do: setup_launch, likes: 2, losers: 2}
  - {by: Cho, do: setup_launch, likes: 1, losers: 3}
  - {by: Dev, do: setup_launch, likes: 3, losers: 1}
  - {do: leave, target: Ana, expect: {ruling: leaving, phase: update, troll: Cho, history: 3}}
