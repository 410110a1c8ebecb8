game: like
title: When the timer rings the round is played out, and its purchases count
about: [like.timer, timer]
players: [Ana, Ben, Cho]
house_rules: {timer_minutes: 30}
given: {phase: new_friends, fans: {Ben: 6}, friends: {Ana: 1}, launched: [Ben]}
steps:
  - {do: timer_ends, expect: {cites: like.timer, last_round: true, phase: new_friends}}
  - {by: Ben, do: buy, count: 2}
  - {by: Ana, do: next_phase, expect: {phase: help}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard, expect: {cites: like.timer}}
  - {do: timer_ends, expect: {illegal: like.timer}}
expect: {phase: over, round: 1, winners: [Ben]}
