game: like
title: Five of one's own, counted over every Launch, and Allies apart
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 9}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 6, expect: {illegal: house.wall-limit}}
  - {by: Ana, do: challenge, target: Ben, likes: 2, losers: 2}
  - {by: Ben, do: launch, likes: 5}
  - {by: Ana, do: launch, likes: 2, expect: {illegal: house.wall-limit}}
  - {by: Ana, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 6, expect: {illegal: house.wall-limit}}
  - {by: Ana, do: ally, helper: Cho, likes: 5, expect: {keyboard: {likes: 8}}}
