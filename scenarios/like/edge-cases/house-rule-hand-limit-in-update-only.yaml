game: like
title: A table may let a hand grow past 4 outside Update
about: [hand-limit-always]
players: [Ana, Ben, Cho]
house_rules: {hand_limit_applies: update_only}
given: {phase: keyboard, hands: {Ben: 4}}
steps:
  - {by: Ben, do: play, card: Binge, effects: [{do: draw_cards, count: 3}], expect: {basis: house_rule, hands: {Ben: 6}}}
  - {by: Ana, do: pass_keyboard}
  - {by: Ben, do: draw, count: 0}
expect: {hands: {Ben: 6}, history: 1}
