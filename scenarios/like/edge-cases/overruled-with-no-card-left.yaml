game: like
title: Even the table cannot play a card that does not exist
about: [overrule]
players: [Ana, Ben, Cho]
given: {hands: {Ana: 0}, deck: 0, history: 0}
steps:
  - {do: overrule, move: {by: Ana, do: play}, expect: {illegal: like.round.order}}
  - {do: overrule, move: {by: Ana, do: draw, count: 3}, expect: {hands: {Ana: 0}}}
