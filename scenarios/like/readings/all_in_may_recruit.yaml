game: like
title: Ana has Launched her only Fan, and asks Cho to be her Ally.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1}
