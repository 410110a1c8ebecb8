game: like
title: Two Profiles stay in play only when a card says so
about: [like.cards.profile]
players: [Ana, Ben, Cho]
given: {profiles: {Ben: Lurker}}
steps:
  - {by: Ben, do: play, card: Sock Puppet, kind: profile, beside: true, expect: {basis: card}}
  - {by: Ben, do: activate, card: Lurker}
  - {by: Ben, do: activate, card: Sock Puppet}
expect: {profiles: {Ben: Lurker}, second_profiles: {Ben: Sock Puppet}, history: 0}
