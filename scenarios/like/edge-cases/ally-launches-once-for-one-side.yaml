game: like
title: An Ally cannot add Fans or change sides, but can still play cards
about: [like.alliance.no-raise, like.alliance.one-side, like.alliance.cards]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 2, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, losers: 1, reward: 1}
  - {by: Cho, do: launch, likes: 1, expect: {illegal: like.alliance.no-raise}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, expect: {illegal: like.alliance.no-raise}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1, expect: {illegal: like.alliance.one-side}}
  - {by: Cho, do: play, card: Second Look, effects: [{do: change_wall, likes: 1, losers: -1}], expect: {cites: like.alliance.cards}}
expect: {keyboard: {likes: 2, losers: 0}, fans: {Cho: 2}, hands: {Cho: 1}}
