game: like
title: A setup Launch of nothing but Losers is repeated until a Like shows
about: [like.setup.relaunch, relaunch-again]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: setup_launch, losers: 4, expect: {cites: like.setup.relaunch, basis: rulebook, fans: {Ana: 0}}}
  - {by: Ana, do: setup_launch, losers: 4, expect: {ruling: relaunch-again, fans: {Ana: 0}}}
  - {by: Ana, do: setup_launch, likes: 1, losers: 3}
  - {by: Ana, do: setup_launch, likes: 4, expect: {illegal: like.setup.relaunch}}
expect: {phase: setup, fans: {Ana: 1}}
