game: like
title: Only the Troll opens a phase, and only the next one
about: [like.round.order]
players: [Ana, Ben, Cho]
given: {fans: {Ana: 3, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: draw}
  - {by: Ben, do: draw}
  - {by: Ana, do: next_phase, expect: {illegal: like.round.order}}
  - {by: Cho, do: draw}
  - {by: Ben, do: next_phase, expect: {illegal: like.round.order}}
  - {by: Ana, do: next_phase, to: new_friends, expect: {illegal: like.round.order}}
  - {by: Ana, do: next_phase, to: discussion, expect: {cites: like.round.order, phase: discussion}}
  - {by: Ana, do: next_phase, to: new_friends}
  - {by: Ana, do: next_phase, to: help}
  - {by: Ana, do: pass_keyboard, expect: {illegal: like.round.order}}
  - {by: Ana, do: next_phase, to: keyboard}
expect: {phase: keyboard, round: 1, troll: Ana}
