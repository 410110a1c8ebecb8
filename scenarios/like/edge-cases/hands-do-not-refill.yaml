game: like
title: An empty hand draws its usual share and no more
about: [like.update.draw]
players: [Ana, Ben, Cho]
given: {hands: {Ana: 0, Ben: 0}}
steps:
  - {by: Ana, do: draw, count: 4, expect: {illegal: like.update.draw}}
  - {by: Ana, do: draw, count: 1, expect: {illegal: like.update.draw}}
  - {by: Ana, do: draw, count: 2}
  - {by: Ben, do: draw, count: 2, expect: {illegal: like.update.draw}}
  - {by: Ben, do: draw, count: 1}
expect: {hands: {Ana: 2, Ben: 1}}
