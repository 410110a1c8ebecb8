game: like
title: Only a player with no Fans takes one, even when all 30 tokens are out
about: [like.web.help, like.web.infinite]
players: [Ana, Ben, Cho]
given: {phase: help, fans: {Ana: 29, Ben: 1}}
steps:
  - {by: Ben, do: take_fan, expect: {illegal: like.web.help}}
  - {by: Cho, do: take_fan, expect: {cites: [like.web.help, like.web.infinite], basis: rulebook}}
expect: {fans: {Ana: 29, Ben: 1, Cho: 1}}
