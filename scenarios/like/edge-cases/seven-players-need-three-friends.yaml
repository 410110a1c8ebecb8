game: like
title: With seven players a third Friend ends the game
about: [like.end.trigger]
players: [Ana, Ben, Cho, Dev, Eve, Fay, Gus]
given: {phase: new_friends, fans: {Ana: 3}, friends: {Ana: 2}, launched: [Ana]}
steps:
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase, expect: {cites: like.end.trigger, basis: rulebook}}
expect: {phase: over, winners: [Ana]}
