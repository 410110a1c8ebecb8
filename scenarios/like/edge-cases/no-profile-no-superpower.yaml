game: like
title: A player whose Profile was removed has no Superpower until they play another
about: [like.cards.profile, like.cards.superpower]
players: [Ana, Ben, Cho]
given: {profiles: {Ben: Lurker}}
steps:
  - {by: Ana, do: play, card: Ban, effects: [{do: remove_profile, who: Ben}], expect: {profiles: {Ben: null}, history: 2}}
  - {by: Ben, do: activate, expect: {illegal: like.cards.superpower}}
  - {by: Ana, do: play, card: Ban, effects: [{do: remove_profile, who: Ben}], expect: {history: 3}}
  - {by: Ben, do: play, card: Night Owl, kind: profile}
  - {by: Ben, do: activate}
expect: {profiles: {Ben: Night Owl}, history: 3}
