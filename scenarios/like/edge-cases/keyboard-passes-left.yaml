game: like
title: The Keyboard goes one seat left, even to the richest player
about: [like.round.next-troll]
players: [Ana, Ben, Cho]
given: {phase: keyboard, troll: Cho, fans: {Ana: 9, Cho: 2}, launched: [Ana, Cho]}
steps:
  - {by: Cho, do: next_phase, expect: {illegal: like.round.next-troll}}
  - {by: Ana, do: pass_keyboard, expect: {illegal: like.round.next-troll}}
  - {by: Cho, do: pass_keyboard, target: Ben, expect: {illegal: like.round.next-troll}}
  - {by: Cho, do: pass_keyboard, target: Ana, expect: {cites: like.round.next-troll}}
expect: {phase: update, round: 2, troll: Ana, launched: []}
