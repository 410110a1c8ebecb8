game: like
title: Nothing moves, but it is a card, and breaks a Countdown
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 3}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
  - {by: Cho, do: play, card: Peek, target: Ben, expect: {countdown: null, hands: {Ben: 2, Cho: 1}}}
