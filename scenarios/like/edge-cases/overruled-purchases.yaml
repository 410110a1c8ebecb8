game: like
title: The table lets a purchase stand, and only New Friends ends the game
about: [overrule]
players: [Ana, Ben, Cho]
house_rules: {end_check: at_once}
given: {phase: discussion, fans: {Ben: 4}, friends: {Ben: 2}}
steps:
  - {do: overrule, move: {by: Ben, do: buy, count: 2}, expect: {phase: discussion, fans: {Ben: 0}, friends: {Ben: 4}}}
  - {by: Ana, do: next_phase}
  - {do: overrule, move: {by: Cho, do: buy}, expect: {phase: over, winners: [Ben]}}
  - {do: overrule, move: {do: timer_ends}, expect: {last_round: false}}
  - {do: overrule, move: {by: Ana, do: next_phase}, expect: {phase: help}}
