game: like
title: A table may stop the game the moment a fourth Friend is bought
about: [game-end]
players: [Ana, Ben, Cho]
house_rules: {end_check: at_once}
given: {phase: new_friends, fans: {Ana: 3, Ben: 3}, friends: {Ana: 3, Ben: 3}, launched: [Ana, Ben]}
steps:
  - {by: Ben, do: buy, expect: {basis: house_rule}}
  - {by: Ana, do: buy, expect: {illegal: like.end.trigger}}
expect: {phase: over, winners: [Ben]}
