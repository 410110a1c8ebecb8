game: like
title: A table may play on past the fourth Friend until time is up
about: [timer]
players: [Ana, Ben, Cho]
house_rules: {timer_only: true}
given: {phase: new_friends, friends: {Ben: 4}}
steps:
  - {by: Ana, do: next_phase, expect: {basis: house_rule, phase: help}}
  - {by: Ana, do: next_phase}
  - {do: timer_ends}
  - {by: Ana, do: pass_keyboard}
expect: {phase: over, winners: [Ben]}
