game: like
title: From seven players on, the setup Launch is 3 Fans
about: [like.setup.fans]
players: [Ana, Ben, Cho, Dev, Eve, Fay, Gus]
steps:
  - {by: Ana, do: setup_launch, likes: 2, losers: 2, expect: {illegal: like.setup.fans, basis: rulebook}}
  - {by: Ana, do: setup_launch, likes: 2, losers: 1}
expect: {fans: {Ana: 2}, deck: 63}
