game: like
title: The table passes the Keyboard early or the wrong way, and ends the game early
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, friends: {Cho: 1}}
steps:
  - {do: overrule, move: {by: Ana, do: pass_keyboard, target: Cho}, expect: {round: 2, troll: Cho, phase: update}}
  - {by: Cho, do: draw}
  - {do: overrule, move: {by: Ben, do: pass_keyboard}, expect: {round: 3, troll: Ana}}
  - {by: Ana, do: draw}
  - {do: overrule, move: {by: Ana, do: next_phase, to: keyboard}, expect: {phase: keyboard}}
  - {do: overrule, move: {by: Ana, do: next_phase}, expect: {round: 4, troll: Ben}}
  - {do: overrule, move: {by: Ben, do: next_phase, to: keyboard}}
  - {do: overrule, move: {by: Ben, do: next_phase, to: update}, expect: {round: 5, troll: Cho}}
  - {do: overrule, move: {by: Cho, do: next_phase, to: keyboard}}
  - {do: overrule, move: {by: Cho, do: next_phase, to: help}, expect: {round: 5, phase: help}}
  - {do: timer_ends}
  - {do: overrule, move: {by: Cho, do: next_phase, to: over}, expect: {winners: [Cho], last_round: true}}
  - {do: overrule, move: {by: Cho, do: next_phase}, expect: {phase: help, last_round: false}}
