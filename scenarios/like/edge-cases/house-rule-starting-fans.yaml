game: like
title: A table may choose how many Fans are Launched at setup
about: [like.setup.fans]
players: [Ana, Ben, Cho]
house_rules: {starting_fans: 6}
steps:
  - {by: Ana, do: setup_launch, likes: 4, expect: {illegal: like.setup.fans, basis: house_rule}}
  - {by: Ana, do: setup_launch, likes: 5, losers: 1, expect: {basis: house_rule}}
expect: {fans: {Ana: 5}}
