game: phones
title: Upgrades and winning
intro: A bonus card, and the race to the goal.
minutes: 1
about:
  - phones.upgrade.together
  - phones.upgrade.carry
  - phones.goal
players: [Ana, Ben, Cho]
packs: [practice]
follows: {cards: cards_to_win}
given: {round: 8, influencer: Ana, cards: {Ana: 2, Ben: 2, Cho: 3}}
steps:
  - {by: Ana, do: draw, text: Use your torches to put on a shadow show., expect: {challenge: upgrade}}

  - say: >-
      An Upgrade is something that the whole table does together. Cho's shadow rabbit steals the
      show. Where does the card go?
    hint: Was anybody competing?
    assumes: {}
    goal: {upgrades: 1}
    label: Face up beside the deck
    do: complete
    expect: {upgrades: 1, cards: {Ana: 2, Ben: 2, Cho: 3}}
    try:
      - {label: "To Cho, as Ana's pick", by: Ana, do: pick, target: Cho, expect: {illegal: phones.upgrade.together}}
      - {label: "To Ana, who drew it", do: award, target: Ana, expect: {illegal: phones.upgrade.together}}
  - {by: Ben, do: draw, text: Find the fish most likely to win an election., expect: {challenge: like}}

  - say: The Upgrade goes to whoever wins this round, a Like card. Which move is not allowed?
    hint: The bonus does not change how a Like card is played.
    assumes: {upgrades: 1}
    label: Ben responds
    by: Ben
    do: respond
    expect: {illegal: phones.like.respond}
    try:
      - {label: Ana responds, by: Ana, do: respond,
         feedback: "Ana is not the Influencer, so may respond."}
      - {label: Cho responds, by: Cho, do: respond,
         feedback: "Cho is not the Influencer, so may respond."}
  - {by: Ana, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {cards: {Ana: 2, Cho: 3}}}

  - say: >-
      The first to {cards_to_win:card} wins the game. Look at Cho's score: Ben is about to pick
      her fish. Who will have won the game?
    hint: Does an Upgrade count as a card?
    assumes: {upgrades: 1, cards: {Cho: 3}}
    rule: phones.upgrade.carry
    predict: winners
    choices: [Ana, Cho, Nobody]
    by: Ben
    do: pick
    target: Cho
    expect: {winners: [Cho], cards: {Cho: 5}}
learned:
  - say: Everyone does an Upgrade together, and nobody wins it on the spot.
    mentions: [phones.upgrade.together]
  - say: It waits by the deck, and the next round's winner takes it as an extra card.
    mentions: [phones.upgrade.carry, upgrade_goes_to]
  - say: It takes {cards_to_win:card} to win, Upgrades included.
    mentions: [phones.goal]
