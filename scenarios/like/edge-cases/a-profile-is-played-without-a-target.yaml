game: like
title: A Profile is aimed when it is activated, not when it is played
players: [Ana, Ben, Cho]
packs: [practice]
given: {hands: {Ana: [Tidy Moderator]}}
steps:
  - {by: Ana, do: play, card: Tidy Moderator}
  - {by: Ana, do: activate, expect: {illegal: like.declare.aloud}}
  - {by: Ana, do: activate, target: Ben}
expect: {hands: {Ana: 0, Ben: 1}, profiles: {Ana: Tidy Moderator}}
