game: like
title: It holds only while it is in play
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 3}
steps:
  - {by: Ben, do: play, card: Private Account, expect: {basis: card}}
  - {by: Ben, do: activate, expect: {illegal: like.cards.superpower}}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: true, basis: card}}
  - {by: Ben, do: play, card: Good Sport}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
