game: like
title: An Ally's Likes are not one's own
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho, Dev]
given: {phase: discussion, fans: 4}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2, losers: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 3}
  - {by: Ana, do: play, card: Crowd Pleaser, expect: {fans: {Ana: 3}, keyboard: {likes: 5}}}
  - {by: Dev, do: play, card: Crowd Pleaser, expect: {fans: {Dev: 4}}}
