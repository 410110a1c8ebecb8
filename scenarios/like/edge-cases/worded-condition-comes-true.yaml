game: like
title: A condition that came true must be paid, from what the firm rewards leave
about: [like.alliance.conditional, like.alliance.binding, worded-condition]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 2, Ben: 3, Cho: 1, Dev: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, condition: we win by two Likes, if_met: 2, expect: {ruling: worded-condition}}
  - {by: Ana, do: ally, helper: Dev, likes: 1, reward: 2}
  - {do: settle, helper: Cho, met: true, expect: {illegal: like.alliance.conditional, ruling: worded-condition}}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {fans: {Ana: 3, Cho: 1, Dev: 3}}}
  - {by: Ana, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {do: settle, helper: Dev, met: true, expect: {illegal: like.alliance.conditional}}
  - {do: settle, helper: Cho, met: true, expect: {cites: like.alliance.binding}}
  - {by: Ana, do: next_phase}
expect: {phase: new_friends, fans: {Ana: 2, Ben: 0, Cho: 2, Dev: 3}}
