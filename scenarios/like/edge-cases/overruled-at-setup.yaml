game: like
title: The table lets mistakes at setup stand
about: [overrule]
players: [Ana, Ben, Cho]
steps:
  - {do: overrule, move: {by: Ana, do: setup_launch, likes: 2}, expect: {fans: {Ana: 2}}}
  - {do: overrule, move: {by: Ben, do: take_fan}, expect: {fans: {Ben: 1}, phase: setup}}
  - {do: overrule, move: {by: Cho, do: take_fan}, expect: {state: setup.tie}}
  - {do: overrule, move: {by: Cho, do: take_fan}, expect: {phase: update, troll: Ben}}
  - {do: overrule, move: {by: Ana, do: setup_launch, likes: 1, losers: 2}, expect: {fans: {Ana: 3}}}
  - {by: Ben, do: draw}
  - {do: overrule, move: {do: first_troll, target: Cho}, expect: {troll: Cho, phase: update}}
  - {do: overrule, move: {do: first_troll}, expect: {troll: Ben}}
  - {by: Ben, do: draw, expect: {illegal: like.update.draw}}
  - {do: overrule, move: {by: Ana, do: next_phase, to: setup}, expect: {illegal: like.round.order}}
