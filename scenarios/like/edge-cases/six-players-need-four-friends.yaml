game: like
title: With six players a third Friend does not end the game
about: [like.end.trigger]
players: [Ana, Ben, Cho, Dev, Eve, Fay]
given: {phase: new_friends, fans: {Ana: 3}, friends: {Ana: 2}, launched: [Ana]}
steps:
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase, to: over, expect: {illegal: like.end.trigger}}
  - {by: Ana, do: next_phase}
expect: {phase: help, friends: {Ana: 3}, winners: []}
