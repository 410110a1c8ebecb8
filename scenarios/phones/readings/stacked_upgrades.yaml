game: phones
title: Two Upgrades are waiting when Ben wins a card.
players: [Ana, Ben, Cho]
given: {upgrades: 2}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Ben}
