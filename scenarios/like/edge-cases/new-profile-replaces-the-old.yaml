game: like
title: A new Profile sends the old one, and its Superpower, to the History
about: [like.cards.profile, like.cards.superpower]
players: [Ana, Ben, Cho]
given: {profiles: {Ben: Lurker}}
steps:
  - {by: Ben, do: play, card: Night Owl, kind: profile, expect: {cites: like.cards.profile}}
  - {by: Ben, do: activate, card: Lurker, expect: {illegal: like.cards.superpower}}
  - {by: Ben, do: activate, card: Night Owl, effects: [{do: gain_fans}], expect: {cites: like.cards.superpower}}
expect: {profiles: {Ben: Night Owl}, second_profiles: {Ben: null}, fans: {Ben: 1}, hands: {Ben: 1}, history: 1}
