game: like
title: If time runs out before anyone has a Friend, everybody wins
about: [like.timer, like.end.winner]
players: [Ana, Ben, Cho]
given: {phase: keyboard, fans: {Ana: 5}}
steps:
  - {do: timer_ends}
  - {by: Ana, do: pass_keyboard}
expect: {phase: over, winners: [Ana, Ben, Cho]}
