game: like
title: A second Discussion, after which both Discussions' players may buy
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 5}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: play, card: Second Wind, expect: {illegal: true, basis: card}}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
  - {by: Ben, do: play, card: Second Wind, expect: {illegal: true}}
  - {by: Ana, do: play, card: Second Wind, expect: {phase: discussion, basis: card}}
  - {by: Ana, do: challenge, target: Cho, losers: 1, expect: {discussion_winner: null}}
  - {by: Cho, do: launch, likes: 1}
  - {by: Cho, do: whats_up}
  - {by: Ana, do: nothin, expect: {discussion_winner: Cho}}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: like.challenge.once}}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: buy}
  - {by: Cho, do: buy}
