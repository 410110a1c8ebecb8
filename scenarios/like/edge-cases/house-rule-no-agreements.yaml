game: like
title: A table without Gentlemen's Agreements still has Alliances
about: [like.agreement.not-binding]
players: [Ana, Ben, Cho]
house_rules: {agreements: false}
given: {phase: discussion, fans: {Ana: 2, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: agree, with: Cho, fans: 1, expect: {illegal: like.agreement.not-binding, basis: house_rule}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1}
expect: {rewards: {Cho: 1}}
