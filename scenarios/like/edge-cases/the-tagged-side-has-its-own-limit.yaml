game: like
title: The Tagged User's promises are measured against the Keyboard
about: [like.alliance.reward-limit, reward-limit]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 3}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, losers: 1}
  - {by: Ben, do: launch, likes: 3}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
  - {by: Ben, do: ally, helper: Dev, likes: 1, reward: 2, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ben, do: ally, helper: Cho, likes: 3, expect: {illegal: like.alliance.no-raise}}
  - {by: Ben, do: ally, helper: Ben, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Ben, do: ally, helper: Dev, likes: 1, reward: 1, expect: {ruling: losers-stay}}
