game: like
title: A card that acts on a chosen player is declared with that player's name
about: [like.declare.aloud]
players: [Ana, Ben, Cho]
packs: [practice]
given: {fans: {Ben: 2}, hands: {Ana: [Borrowed Joke]}}
steps:
  - {by: Ana, do: play, card: Borrowed Joke, expect: {illegal: like.declare.aloud, basis: card}}
  - {by: Ana, do: play, card: Borrowed Joke, target: Ben}
expect: {fans: {Ana: 1, Ben: 1}, hands: {Ana: 0}}
