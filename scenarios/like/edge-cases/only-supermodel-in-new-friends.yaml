game: like
title: Every card but Supermodel waits until New Friends is over
about: [like.friends.no-cards, cards-after-payout]
players: [Ana, Ben, Cho]
given: {phase: new_friends, hands: {Ben: [Supermodel, Cat Photo, Night Owl]}}
steps:
  - {by: Ben, do: play, card: Cat Photo, expect: {illegal: like.friends.no-cards}}
  - {by: Ben, do: play, card: Night Owl, kind: profile, expect: {illegal: like.friends.no-cards}}
  - {by: Ben, do: play, card: Supermodel, expect: {cites: like.friends.no-cards, profiles: {Ben: Supermodel}}}
  - {by: Ana, do: next_phase}
  - {by: Ben, do: play, card: Cat Photo, expect: {ruling: cards-after-payout}}
expect: {phase: help, hands: {Ben: 1}}
