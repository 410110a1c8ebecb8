game: like
title: An effect stops at what its victim has
about: [like.cards.post]
players: [Ana, Ben, Cho]
given: {fans: {Ben: 1}, friends: {Ben: 1}, hands: {Ana: 4, Ben: [Selfie]}}
steps:
  - {by: Ana, do: play, card: Pile-on, effects: [{do: lose_fans, who: Ben, count: 3}]}
  - {by: Ana, do: play, card: Falling Out, effects: [{do: lose_friends, who: Ben, count: 2}]}
  - {by: Ana, do: play, card: Crash, effects: [{do: discard_cards, who: Ben}], discards: [Poll], expect: {illegal: like.cards.any-time}}
  - {by: Ana, do: play, card: Crash, effects: [{do: discard_cards, who: Ben, count: 2}]}
  - {by: Ana, do: play, card: Log Off, effects: [{do: end_discussion}]}
expect: {phase: update, fans: {Ben: 0}, friends: {Ben: 0}, hands: {Ana: 0, Ben: 0}, history: 5}
