game: like
title: A table may have the winner cover a short pool from their own Fans
about: [like.alliance.binding, short-pool]
players: [Ana, Ben, Cho]
house_rules: {short_pool: own_fans}
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 3}
  - {by: Ben, do: play, card: Tidy Up, effects: [{do: change_wall, losers: -2}]}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {basis: house_rule}}
expect: {fans: {Ana: 1, Ben: 0, Cho: 4}}
