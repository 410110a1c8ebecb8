game: sneak
title: Quick start
intro: One round, with every hand open.
minutes: 1
about: [sneak.lead, sneak.lay, sneak.match, sneak.score]
players: [Ana, Ben, Cho]
given:
  hand: {Ana: [4, 3, 1], Ben: [6, 4, 2], Cho: [6, 5, 1]}
  deck: [2, 3, 5, 1, 6, 2]
steps:
  - say: A round starts with one card face up. Lead Ana's highest.
    by: Ana
    do: lead
    card: 4
    try:
      - {by: Ben, do: lead, card: 6, expect: {illegal: sneak.turn}}

  - say: The others answer face down. Lay a card for Ben that beats the lead.
    by: Ben
    do: lay
    card: 6
    match: [card]
    try:
      - {by: Ben, do: lay, card: 4, expect: {illegal: sneak.match}}

  - say: Cho cannot see Ben's card, and lays a 6 too. What will Ana's score be?
    predict: score
    of: Ana
    choices: [0, 1, 4, 6]
    by: Cho
    do: lay
    card: 6
outro: Equal numbers cancel, so the highest card is not always the best.
