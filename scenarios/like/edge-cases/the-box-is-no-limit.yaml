game: like
title: Play goes on past the 30 Fans and 25 Friends in the box
about: [like.components, like.web.infinite, past-the-goal]
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 30}, launched: [Ana]}
steps:
  - {by: Ana, do: activate, effects: [{do: gain_fans, count: 48}], expect: {fans: {Ana: 78}}}
  - {by: Ana, do: buy, count: 26}
expect: {fans: {Ana: 0}, friends: {Ana: 26}}
