game: like
title: Everyone else may join one side, and each gets their own Fans back
about: [like.alliance.many, like.alliance.own-fans, like.alliance.binding]
players: [Ana, Ben, Cho, Dev, Eve, Fay, Gus, Hal]
given: {phase: discussion, fans: {Ana: 6, Ben: 2, Cho: 1, Dev: 1, Eve: 1, Fay: 1, Gus: 1, Hal: 2}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 6}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
  - {by: Ben, do: ally, helper: Dev, likes: 1, reward: 1, expect: {cites: like.alliance.many}}
  - {by: Ben, do: ally, helper: Eve, likes: 1, reward: 1}
  - {by: Ben, do: ally, helper: Fay, likes: 1, reward: 1}
  - {by: Ben, do: ally, helper: Gus, likes: 1, reward: 1}
  - {by: Ben, do: ally, helper: Hal, likes: 1, losers: 1, reward: 1}
  - {by: Ben, do: whats_up}
  - {by: Ana, do: nothin, expect: {cites: [like.alliance.own-fans, like.alliance.binding]}}
expect: {discussion_winner: Ben, fans: {Ana: 0, Ben: 2, Cho: 2, Dev: 2, Eve: 2, Fay: 2, Gus: 2, Hal: 3}}
