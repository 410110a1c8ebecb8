game: like
title: A once-a-round Superpower works in New Friends, and again next round
about: [like.cards.superpower, superpower-use]
players: [Ana, Ben, Cho]
packs: [practice]
given: {phase: new_friends, fans: {Ana: 2}, launched: [Ana], profiles: {Ana: Quiet Achiever}}
steps:
  - {by: Ana, do: activate, expect: {cites: like.friends.no-cards, ruling: superpower-use, fans: {Ana: 3}}}
  - {by: Ana, do: activate, expect: {illegal: like.cards.superpower, ruling: superpower-use}}
  - {by: Ana, do: buy}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard}
  - {by: Ana, do: activate}
expect: {round: 2, fans: {Ana: 1}, friends: {Ana: 1}}
