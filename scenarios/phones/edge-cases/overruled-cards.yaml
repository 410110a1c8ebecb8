game: phones
title: The table holds a Like card, awards an Upgrade, and scores a card that we never saw
about: [overrule]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: like}
  - {do: overrule, move: {by: Ana, do: hold}, expect: {pending: [1], round: 2}}
  - {by: Ben, do: draw, type: download}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: respond}
  - {do: overrule, move: {do: reveal}, expect: {face_up: [Ben]}}
  - {do: overrule, move: {by: Ana, do: respond}}
  - {do: overrule, move: {by: Ben, do: sit_out}, expect: {face_up: [Ana]}}
  - {by: Ben, do: hold}
  - {do: award, round: 2, target: Cho, expect: {illegal: phones.download.pending}}
  - {do: overrule, move: {by: Ana, do: award, round: 2, target: Ben, tied: [Ana, Ben]}, expect: {cards: {Ben: 1}, pending: [1]}}
  - {by: Cho, do: draw, type: upgrade}
  - {do: overrule, move: {by: Ana, do: respond}, expect: {state: respond.upgrade}}
  - {do: overrule, move: {do: award, round: 3, target: Ana}, expect: {cards: {Ana: 1}, round: 4}}
  - {by: Ana, do: draw, type: like}
  - {do: overrule, move: {do: complete}, expect: {upgrades: 1, round: 5}}
  - {do: overrule, move: {by: Ben, do: pick, target: Cho}, expect: {cards: {Cho: 2}, upgrades: 0, round: 6}}
