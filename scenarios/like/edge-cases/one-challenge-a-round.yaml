game: like
title: Only the Troll Challenges, someone else, and just once
about: [like.challenge.once]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 1, Cho: 1}}
steps:
  - {by: Ben, do: challenge, target: Cho, likes: 1, expect: {illegal: like.challenge.once}}
  - {by: Ana, do: challenge, target: Ana, likes: 1, expect: {illegal: like.challenge.once}}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {cites: like.challenge.once, tagged: Ben}}
  - {by: Ana, do: challenge, target: Cho, likes: 1, expect: {illegal: like.challenge.once}}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ana, do: challenge, target: Cho, likes: 1, expect: {illegal: like.challenge.once}}
expect: {phase: last_call, tagged: Ben, fans: {Ana: 4, Ben: 0, Cho: 1}}
