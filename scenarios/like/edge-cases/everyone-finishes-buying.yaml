game: like
title: Buying goes on after a fourth Friend, so the victory can be shared
about: [like.end.winner, game-end]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 3, Ben: 6}, friends: {Ana: 3, Ben: 2}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy, expect: {ruling: game-end, phase: new_friends}}
  - {by: Ben, do: buy, count: 2}
  - {by: Ana, do: next_phase, expect: {cites: like.end.winner}}
expect: {phase: over, winners: [Ana, Ben]}
