game: like
title: An open condition holds up an Agreement, and pays nothing if it failed
about: [like.alliance.conditional, worded-condition, agreement]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, condition: Ben plays a card, if_met: 2}
  - {by: Ana, do: agree, with: Dev, fans: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Dev, fans: 1, expect: {illegal: like.alliance.binding, ruling: agreement}}
  - {do: settle, helper: Cho, met: false, expect: {ruling: worded-condition, fans: {Ana: 4, Cho: 1}}}
  - {do: settle, helper: Cho, met: true, expect: {illegal: like.alliance.conditional}}
  - {by: Ana, do: honor, with: Dev, fans: 1}
expect: {fans: {Ana: 3, Ben: 0, Cho: 1, Dev: 1}}
