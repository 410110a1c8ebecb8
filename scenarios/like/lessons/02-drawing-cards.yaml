game: like
title: Drawing cards
intro: Who draws what, and when a hand is full.
minutes: 2
about:
  - like.update.draw
  - like.update.hand-limit
  - like.update.discard
  - like.update.reshuffle
  - like.setup.table
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given:
  round: 9
  troll: Ana
  fans: {Ana: 2, Ben: 3, Cho: 1, Dev: 4}
  friends: {Ana: 2, Ben: 1, Cho: 2, Dev: 1}
  hands: {Ana: 1, Ben: 0, Cho: 4, Dev: [Bot Purge, null, null, null]}
  deck: [Kind Word, Awkward Typo, Endless Scroll, Free Stickers]
steps:
  - say: >-
      A round opens with a phase called Update, in which the Troll draws 2 cards and the others 1
      each, in turn. By our ruling, not the book's, that goes clockwise from the Troll. Start it.
    hint: Find the Troll. How many cards she holds makes no difference here.
    assumes: {}
    label: Ana draws 2 cards
    by: Ana
    do: draw
    count: 2
    drawn: [Kind Word, Awkward Typo]
    try:
      - {label: Ana draws 3 cards, by: Ana, do: draw, count: 3, expect: {illegal: like.update.draw}}
      - {label: Ben draws 1 card, by: Ben, do: draw, count: 1, expect: {illegal: like.update.draw}}

  - say: Ben spent his whole hand last round, and it is his turn to draw. How many cards will he hold afterwards?
    hint: Does an empty hand change his share?
    assumes: {hands: {Ben: 0}}
    predict: hands
    of: Ben
    choices: [0, 1, 2, 4]
    by: Ben
    do: draw
    drawn: [Endless Scroll]
    expect: {hands: {Ben: 1}}

  - say: >-
      A hand holds {hand_limit:card} at most. With a full hand you draw nothing, unless you first
      play or discard some, as many as you like. Cho is next. Which move is not allowed?
    hint: Count the cards that she would end up with.
    assumes: {}
    label: Cho draws a card
    by: Cho
    do: draw
    count: 1
    expect: {illegal: like.update.hand-limit}
    try:
      - {label: Cho discards a card, by: Cho, do: discard,
         feedback: "Cho may discard to make room before she draws."}
      - {label: Cho draws nothing, by: Cho, do: draw, count: 0,
         feedback: "Cho may keep her full hand, and go without a new card."}
  - {by: Cho, do: draw}

  - say: >-
      Dev's hand is full too, but he wants a fresh card. What
      does he do first?
    hint: There is no room for it yet.
    assumes: {}
    rule: like.update.discard
    label: He discards a card
    by: Dev
    do: discard
    card: Bot Purge
    expect: {deck: 1}
    try:
      - {label: He draws a card, by: Dev, do: draw, count: 1, expect: {illegal: like.update.hand-limit}}

  - say: >-
      Played and discarded cards form a pile called the History. The moment the deck is empty,
      the Troll shuffles that pile into a new deck. The deck has 1 card left. Draw for Dev.
    hint: The History is not shuffled yet.
    assumes: {deck: 1}
    rule: like.update.reshuffle
    label: He takes the deck's last card
    by: Dev
    do: draw
    count: 1
    expect: {history: 0}
    try:
      - {label: He takes the History's top card, by: Dev, do: draw, count: 1, drawn: [Bot Purge], expect: {illegal: like.setup.table}}
learned:
  - say: Each round the Troll draws 2 cards, and everyone else 1. Hands never refill.
    mentions: [like.update.draw]
  - say: A hand holds {hand_limit:card} at most. To make room, play or discard before you draw.
    mentions: [like.update.hand-limit, like.update.discard]
  - say: When the deck runs out, the History is shuffled into a new one.
    mentions: [like.update.reshuffle]
outro: >-
  [troll_draw: By our ruling, not the book's, a Troll with room for one card draws just 1|At your
  table, a Troll with room for one card draws 2 and discards 1]. We also rule that a hand need not
  be full to discard before its draw.
