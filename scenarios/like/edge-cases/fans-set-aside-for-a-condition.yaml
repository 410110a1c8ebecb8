game: like
title: No card can take the Fans that wait on an Ally's condition
about: [like.alliance.binding, worded-condition]
players: [Ana, Ben, Cho]
given: {phase: discussion, troll: Ana, fans: {Ana: 1, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, condition: we win by two, if_met: 2}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {fans: {Ana: 3}}}
  - {by: Ben, do: play, effects: [{do: steal_fans, from: Ana, count: 2}], expect: {fans: {Ana: 2, Ben: 1}, ruling: worded-condition}}
  - {by: Ana, do: activate, effects: [{do: lose_fans}], expect: {fans: {Ana: 2}}}
  - {do: settle, helper: Cho, met: true, expect: {fans: {Ana: 0, Cho: 3}}}
