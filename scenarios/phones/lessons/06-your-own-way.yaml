game: phones
title: Play it your way
intro: Mixed packs, a time limit, a shorter game.
minutes: 1
about:
  - phones.packs
  - phones.time-limit
  - phones.length
players: [Ana, Ben, Cho]
house_rules: {cards_to_win: 3, time_limit: 90}
packs:
  - practice
  - name: Second practice pack
    practice: true
    cards:
      - {type: like, text: Find the sheep with the best haircut.}
follows: {cards: cards_to_win}
given: {round: 5, influencer: Ben, cards: {Ana: 2, Ben: 1, Cho: 1}}
steps:
  - say: >-
      Play card packs one at a time, or shuffle them together. These players have mixed two of our
      practice packs into one deck. Start the round.
    hint: Mixing packs changes the cards, and no rule.
    assumes: {}
    rule: phones.round.draw
    label: Ben draws
    by: Ben
    do: draw
    text: Find the sheep with the best haircut.
    expect: {cites: phones.packs}
    try:
      - {label: Ana draws, by: Ana, do: draw, expect: {illegal: phones.round.draw}}
      - {label: Cho draws, by: Cho, do: draw, expect: {illegal: phones.round.draw}}
  - {by: Cho, do: respond}

  - say: >-
      If rounds drag, agree on a time limit. These players allow {time_limit:second}. With time to
      spare, Cho is ready and Ana is still searching. Which of these can happen now?
    hint: Is Ana's time up?
    assumes: {waiting_for: [Ana]}
    rule: phones.time-limit
    label: Ana responds
    by: Ana
    do: respond
    try:
      - {label: Cho shows her phone, do: reveal, expect: {illegal: phones.round.reveal}}
  - {do: reveal, expect: {cards: {Ana: 2}}}

  - say: >-
      A lower goal suits a short game or a big group, and a higher one a long game. These
      players play to {cards_to_win}. Ben is about to pick Ana's sheep. Who will have won the
      game?
    hint: Add this card to the ones that she has.
    assumes: {cards: {Ana: 2}}
    rule: phones.length
    predict: winners
    choices: [Ana, Cho, Nobody]
    by: Ben
    do: pick
    target: Ana
    expect: {winners: [Ana], cards: {Ana: 3}}
learned:
  - say: Play card packs one at a time, or shuffle them together.
    mentions: [phones.packs]
  - say: If rounds drag, agree on a time limit for responding.
    mentions: [phones.time-limit]
  - say: Play to fewer cards for a short game, or more for a long one. Agree before you start.
    mentions: [phones.length]
