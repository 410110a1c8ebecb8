game: like
title: The book lets a full hand discard any number of cards, and we let any hand
about: [like.update.discard, discard-window]
players: [Ana, Ben, Cho]
given: {phase: update, troll: Ana, hands: {Ana: 2, Ben: 4}}
steps:
  - {by: Ana, do: discard, expect: {ruling: discard-window}}
  - {by: Ben, do: discard, expect: {basis: rulebook}}
  - {by: Ben, do: discard, expect: {basis: rulebook}}
