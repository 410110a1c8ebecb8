game: like
title: A table may play to 2 Friends
about: [like.end.trigger]
players: [Ana, Ben, Cho]
house_rules: {friends_to_end: 2}
given: {phase: new_friends, fans: {Ben: 6}, launched: [Ben]}
steps:
  - {by: Ben, do: buy, count: 2}
  - {by: Ana, do: next_phase, expect: {basis: house_rule}}
expect: {phase: over, winners: [Ben]}
