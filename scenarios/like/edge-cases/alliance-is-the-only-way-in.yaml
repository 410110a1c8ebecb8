game: like
title: An outsider joins only by a main player's Alliance, with 1 Fan or more
about: [like.alliance.terms, like.alliance.declare]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 2, Dev: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Cho, do: launch, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Ana, do: ally, helper: Ben, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Ana, do: ally, helper: Cho, likes: 0, expect: {illegal: like.alliance.terms}}
  - {by: Ana, do: ally, helper: Cho, likes: 3, expect: {illegal: like.launch.supply}}
  - {by: Ana, do: ally, helper: Cho, likes: 2, reward: 1, expect: {cites: [like.alliance.terms, like.alliance.declare], basis: rulebook}}
  - {by: Cho, do: ally, helper: Dev, likes: 1, expect: {illegal: like.alliance.terms}}
expect: {keyboard: {likes: 3, losers: 0}, fans: {Cho: 0, Dev: 1}, launched: [Ana, Ben, Cho]}
