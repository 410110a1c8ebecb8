game: like
title: A newcomer's Fans, a ringing phone, and more help from the Web
players: [Ana, Ben, Dev]
rules:
  - {id: newcomer, text: Dev starts with 2 more Fans., after: setup_ends, effects: [{do: gain_fans, who: Dev, count: 2}]}
  - {id: away, text: So does Eli., after: setup_ends, effects: [{do: gain_fans, who: Eli, count: 2}]}
  - {id: ringing, text: Whoever's phone rings pays a Fan., call: Phone rang, when: [by.fans > 0], effects: [{do: lose_fans}]}
  - {id: help, text: A player with no Fans takes 2., after: take_fan, effects: [{do: gain_fans}]}
  - {id: short, text: We play one round., after: round_ends, when: [round = 1], effects: [{do: end_game}]}
steps:
  - {by: Ana, do: setup_launch, likes: 1, losers: 3}
  - {by: Ben, do: setup_launch, likes: 2, losers: 2}
  - {by: Dev, do: setup_launch, likes: 2, losers: 2, expect: {cites: [house.newcomer], fans: {Dev: 4}, troll: Ana}}
  - {by: Ana, do: call, rule: ringing, expect: {basis: house_rule, fans: {Ana: 0}}}
  - {by: Ana, do: call, rule: ringing, expect: {illegal: house.ringing}}
  - {by: Ana, do: draw}
  - {by: Ben, do: draw}
  - {by: Dev, do: draw}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: take_fan, expect: {fans: {Ana: 2}}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard, expect: {phase: over, round: 1, winners: [Ana, Ben, Dev]}}
  - {by: Ben, do: call, rule: ringing, expect: {illegal: like.end.trigger}}
