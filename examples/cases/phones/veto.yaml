game: phones
title: Once each, before the reveal, and the same Influencer draws
players: [Ana, Ben, Cho]
given: {upgrades: 1}
steps:
  - {by: Ben, do: call, rule: veto, expect: {illegal: house.veto}}
  - {by: Ana, do: draw, type: like}
  - {by: Cho, do: respond}
  - {by: Ben, do: call, rule: veto, expect: {phase: draw, influencer: Ana, round: 1, upgrades: 1}}
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: call, rule: veto, expect: {illegal: house.veto}}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Cho, do: call, rule: veto, expect: {illegal: house.veto}}
