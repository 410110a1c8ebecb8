game: like
title: A late arrival starts with a round, on the Troll's right
about: [late-arrival, like.players]
players: [Ana, Ben, Cho]
given: {phase: keyboard, troll: Ana, fans: 3}
steps:
  - {do: join, name: Dev, after: Ana, likes: 2, expect: {illegal: like.players, ruling: late-arrival}}
  - {by: Ana, do: pass_keyboard, expect: {troll: Ben}}
  - {do: join, name: Dev, after: Ben, likes: 2, expect: {illegal: like.players}}
  - do: join
    name: Dev
    after: Ana
    likes: 2
    expect: {ruling: late-arrival, cites: [like.players, like.setup.profile, like.setup.hand], fans: {Dev: 2}, hands: {Dev: 2}, friends: {Dev: 0}}
  - {by: Ben, do: draw}
  - {do: join, name: Eli, after: Dev, expect: {illegal: like.players}}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
  - {by: Dev, do: draw, expect: {hands: {Dev: 3}}}
