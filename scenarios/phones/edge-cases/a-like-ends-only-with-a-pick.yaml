game: phones
title: A Like card is not unfollowed, awarded, held or completed
about: [phones.like.judge]
players: [Ana, Ben, Cho]
given: {influencer: Cho}
steps:
  - {by: Cho, do: draw, type: like}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {do: reveal}
  - {by: Ana, do: unfollow, target: Ben, expect: {illegal: phones.like.judge}}
  - {do: award, target: Ben, expect: {illegal: phones.like.judge}}
  - {by: Cho, do: hold, expect: {illegal: phones.download.pending}}
  - {do: complete, expect: {illegal: phones.upgrade.together}}
  - {by: Cho, do: pick, target: Ben}
expect: {influencer: Ana, cards: {Ben: 1}}
