game: phones
title: Slow Downloads
intro: Play on while a card waits for its winner.
minutes: 1
about:
  - phones.download.pending
players: [Ana, Ben, Cho]
packs: [practice]
given: {round: 5, influencer: Ana, cards: {Ana: 2, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: draw, text: Message a friend a wave. The first to get one back wins., expect: {challenge: download}}

  - say: >-
      This could take all evening, so the Influencer holds the card until somebody wins it.
      Ana has won 2 cards so far. What is her score once she holds this one?
    hint: Has anybody had a reply yet?
    assumes: {cards: {Ana: 2}}
    predict: cards
    of: Ana
    choices: [2, 3]
    by: Ana
    do: hold
    expect: {cards: {Ana: 2}, pending: [5]}

  - say: The waves are sent, and nobody has a reply. What does the table do meanwhile?
    hint: Holding the card ended Ana's round.
    assumes: {pending: [5]}
    rule: phones.download.pending
    label: Ben draws a new card
    by: Ben
    do: draw
    text: Find a cake too good-looking to cut.
    try:
      - {label: Ana draws a new card, by: Ana, do: draw, expect: {illegal: phones.round.draw},
         feedback: "Holding her card ended Ana's round."}
      - {label: Ana picks a winner for hers, by: Ana, do: pick, target: Ben, expect: {illegal: phones.round.draw},
         feedback: "Ana's Download is put aside until a reply decides it."}

  - say: In the middle of Ben's round, Cho's phone buzzes. It is the first wave back. How many cards will Cho have?
    hint: The held card is still there to be won.
    assumes: {pending: [5]}
    rule: phones.download.pending
    predict: cards
    of: Cho
    choices: [0, 1, 2, 3]
    do: award
    round: 5
    target: Cho
    expect: {cards: {Ana: 2, Cho: 2}, pending: []}
learned:
  - say: Never wait for a slow Download. The Influencer holds it, and the next round begins.
    mentions: [phones.download.pending]
  - say: A held card is not a point for whoever holds it.
    mentions: [phones.download.pending]
  - say: Its winner takes it as soon as they have won, even in the middle of another round.
    mentions: [phones.download.pending, phones.download.winner]
outro: >-
  By our ruling, not the book's, a Download that is still held when the game ends counts for nobody.
