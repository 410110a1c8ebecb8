game: like
title: Only one's own Losers are flipped, and no Fan is made or lost
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 5}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, losers: 3}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: ally, helper: Cho, losers: 2}
  - {by: Ana, do: play, card: Second Take, flipped: [4], expect: {illegal: like.launch.flip}}
  - {by: Ana, do: play, card: Second Take, flipped: [2], expect: {cites: like.launch.flip}}
expect: {keyboard: {likes: 3, losers: 3}, tag_wall: {losers: 1}, fans: {Ana: 1}}
