game: like
title: However the Fans land, as many leave the supply as were declared
about: [like.launch.flip]
players: [Ana, Ben, Cho]
seed: 7
given: {phase: discussion, fans: {Ana: 5, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, fans: 6, expect: {illegal: like.launch.supply}}
  - {by: Ana, do: challenge, target: Ben, fans: 3, expect: {cites: like.launch.flip, fans: {Ana: 2}}}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin}
expect: {discussion_winner: Ana, fans: {Ana: 6, Ben: 0}}
