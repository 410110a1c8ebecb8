game: phones
title: An Upgrade has no responses and no winner, but it is a round
about: [phones.upgrade.together, phones.influencer.next, upgrade-round]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: upgrade}
  - {by: Ben, do: respond, expect: {illegal: phones.upgrade.together}}
  - {do: reveal, expect: {illegal: phones.upgrade.together}}
  - {by: Ana, do: pick, target: Ben, expect: {illegal: phones.upgrade.together}}
  - {do: award, target: Ben, expect: {illegal: phones.upgrade.together}}
  - {do: complete, expect: {cites: phones.upgrade.together, ruling: upgrade-round}}
expect: {round: 2, influencer: Ben, upgrades: 1, cards: {Ana: 0, Ben: 0, Cho: 0}}
