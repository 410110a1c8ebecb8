game: like
title: A kept Agreement pays no more Fans than were promised
about: [like.agreement.rewards, like.fans.no-trade, agreement]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 3}
  - {by: Ana, do: agree, with: Cho, fans: 2}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: honor, with: Ben, fans: 1, expect: {illegal: like.agreement.rewards}}
  - {by: Ana, do: honor, with: Cho, fans: 3, expect: {illegal: like.fans.no-trade}}
  - {by: Ana, do: honor, with: Cho, fans: 2, expect: {cites: like.agreement.rewards, ruling: agreement}}
  - {by: Ana, do: honor, with: Cho, fans: 1, expect: {illegal: like.fans.no-trade}}
expect: {fans: {Ana: 2, Ben: 0, Cho: 2}}
