game: like
title: A bystander may play a Post, provided that they hold it and name it
about: [like.cards.any-time, like.cards.post, like.declare.aloud]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}, hands: {Cho: [Cat Photo]}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Cho, do: play, card: Selfie, expect: {illegal: like.cards.any-time}}
  - {by: Cho, do: play, expect: {illegal: like.declare.aloud}}
  - {by: Cho, do: play, card: Cat Photo, effects: [{do: gain_fans, count: 2}], expect: {cites: [like.cards.any-time, like.cards.post]}}
  - {by: Cho, do: play, card: Cat Photo, expect: {illegal: like.cards.any-time}}
expect: {fans: {Cho: 2}, hands: {Cho: 0}, history: 1}
