game: phones
title: A table may give an Upgrade to whichever card is won next
about: [upgrade-rides]
players: [Ana, Ben, Cho]
house_rules: {upgrade_goes_to: next_award}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: upgrade}
  - {do: complete}
  - {by: Cho, do: draw, type: download}
  - {by: Cho, do: hold, expect: {upgrades: 1}}
  - {do: award, round: 1, target: Ben, expect: {basis: house_rule}}
expect: {upgrades: 0, pending: [3], cards: {Ben: 2}}
