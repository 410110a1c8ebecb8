game: like
title: A main player may raise twice running, behind or ahead
about: [like.launch.raise, raises]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 5}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ben, do: launch, likes: 0, expect: {illegal: like.launch.raise}}
  - {by: Ben, do: launch, likes: 2, expect: {cites: like.launch.raise, basis: rulebook}}
  - {by: Ben, do: launch, likes: 1, expect: {ruling: raises}}
  - {by: Ana, do: launch, losers: 1}
expect: {keyboard: {likes: 1, losers: 1}, tag_wall: {likes: 3, losers: 1}, fans: {Ana: 0, Ben: 1}}
