game: like
title: A team wins together, after New Friends, and four alone is not enough
players: [Ana, Ben, Cho, Dev]
roles: {Ana: [red, child], Ben: [blue, child], Cho: red, Dev: blue}
given: {phase: new_friends, fans: 6, friends: {Ana: 3, Ben: 5, Cho: 2}}
steps:
  - {by: Ana, do: next_phase, expect: {phase: help, basis: house_rule}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Dev, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: next_phase}
  - {by: Ben, do: challenge, target: Dev, likes: 1, expect: {illegal: house.teams}}
  - {by: Ben, do: challenge, target: Ana, likes: 1}
  - {by: Ana, do: launch, losers: 1}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin}
  - {by: Ben, do: next_phase}
  - {by: Ana, do: buy, expect: {phase: new_friends}}
  - {by: Ben, do: next_phase, expect: {phase: over, winners: [Ana, Cho], cites: house.teams.win}}
