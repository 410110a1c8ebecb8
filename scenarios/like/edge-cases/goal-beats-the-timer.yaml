game: like
title: A fourth Friend still cuts the timer's last round short
about: [like.timer, timer]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 3}, friends: {Ana: 3}, launched: [Ana]}
steps:
  - {do: timer_ends}
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase, expect: {ruling: timer}}
expect: {phase: over, winners: [Ana]}
