game: like
title: Six players still Launch exactly 4 Fans at setup
about: [like.setup.fans]
players: [Ana, Ben, Cho, Dev, Eve, Fay]
steps:
  - {by: Ana, do: setup_launch, likes: 3, expect: {illegal: like.setup.fans}}
  - {by: Ana, do: setup_launch, likes: 3, losers: 2, expect: {illegal: like.setup.fans}}
  - {by: Ana, do: setup_launch, likes: 3, losers: 1}
expect: {fans: {Ana: 3}, deck: 66}
