game: like
title: A fourth Friend ends the game, and spare Fans count for nothing
about: [like.goal, like.end.trigger, like.end.winner]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 3, Cho: 20}, friends: {Ana: 3, Cho: 3}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase, to: help, expect: {illegal: like.end.trigger}}
  - {by: Ana, do: next_phase, expect: {cites: [like.end.trigger, like.end.winner, like.goal]}}
  - {by: Ben, do: take_fan, expect: {illegal: like.end.trigger}}
  - {by: Cho, do: play, card: Cat Photo, expect: {illegal: like.end.trigger}}
expect: {phase: over, winners: [Ana]}
