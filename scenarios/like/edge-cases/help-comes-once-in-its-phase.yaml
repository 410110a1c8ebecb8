game: like
title: The free Fan is optional, and comes once, in its own phase
about: [like.web.help, help]
players: [Ana, Ben, Cho]
given: {phase: new_friends}
steps:
  - {by: Ben, do: take_fan, expect: {illegal: like.web.help, ruling: help}}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: take_fan}
  - {by: Cho, do: play, card: Copycat, effects: [{do: steal_fans, from: Ben}]}
  - {by: Ben, do: take_fan, expect: {illegal: like.web.help, ruling: help}}
  - {by: Ana, do: next_phase}
expect: {phase: keyboard, fans: {Ana: 0, Ben: 0, Cho: 1}}
