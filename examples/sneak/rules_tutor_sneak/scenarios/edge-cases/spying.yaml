game: sneak
title: Only a low lead spies, and it must
about: [sneak.spy, sneak.hand]
players: [Ana, Ben]
given:
  hand: {Ana: [2, 3, 3], Ben: [6, 4, 1]}
steps:
  - {by: Ana, do: lead, card: 3, target: Ben, expect: {illegal: sneak.spy}}
  - {by: Ana, do: lead, card: 2, expect: {illegal: sneak.spy}}
  - {by: Ana, do: lead, card: 2, target: Ana, expect: {illegal: sneak.spy}}
  - {by: Ana, do: lead, card: 1, target: Ben, expect: {illegal: sneak.hand}}
  - {by: Ana, do: lead, card: 2, target: Ben, expect: {cites: sneak.spy, hand: {Ben: [6, 4, 1]}}}
