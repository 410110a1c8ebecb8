game: phones
title: A lone response to an Unfollow wins as it is turned over
about: [phones.unfollow.winner, one-response]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: sit_out}
  - {do: reveal, expect: {cites: phones.unfollow.winner, ruling: one-response}}
expect: {phase: draw, influencer: Ben, cards: {Ana: 1}}
