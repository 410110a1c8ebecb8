game: phones
title: Download cards
intro: No judge, unless there is a tie.
minutes: 2
about:
  - phones.download.respond
  - phones.download.winner
  - phones.influencer.next
  - phones.dispute
players: [Ana, Ben, Cho]
packs: [practice]
steps:
  - {by: Ana, do: draw, text: The most open browser tabs wins., expect: {challenge: download}}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}

  - say: >-
      A Download is a lightning round: respond quickly, and no judge is needed. Ben and Cho are
      ready, and Ana is the Influencer. What happens next?
    hint: With nothing to judge, what is left for her to do?
    assumes: {waiting_for: [Ana]}
    label: Ana responds
    by: Ana
    do: respond
    try:
      - {label: The phones are turned over, do: reveal, expect: {illegal: phones.round.reveal}}
  - {do: reveal}

  - say: Ana has 40 tabs open, Ben 12 and Cho 3, though Ana finds Cho's the funniest. Who gets the card?
    hint: Read the card again.
    assumes: {face_up: [Ana, Ben, Cho]}
    label: "Ana, for her 40 tabs"
    do: award
    target: Ana
    expect: {cards: {Ana: 1}}
    try:
      - {label: "Cho, as Ana's favourite", by: Ana, do: pick, target: Cho, expect: {illegal: phones.download.winner}}
  - {by: Ben, do: draw, text: The highest battery percentage wins.}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Ana, do: respond}
  - {do: reveal}

  - say: >-
      Ana and Cho both show 80%. The round's Influencer settles any tie, and any doubt about what
      a card means. Which move is not allowed?
    hint: The role has moved since the last round.
    assumes: {face_up: [Ana, Ben, Cho]}
    label: Ana gives the card to Cho
    by: Ana
    do: award
    target: Cho
    tied: [Ana, Cho]
    expect: {illegal: phones.dispute}
    try:
      - {label: Ben gives the card to Cho, by: Ben, do: award, target: Cho, tied: [Ana, Cho]}
      - {label: Ben gives the card to Ana, by: Ben, do: award, target: Ana, tied: [Ana, Cho]}

  - say: Ben is about to decide for Ana, her second win running. Who is the next Influencer?
    hint: Does winning have anything to do with it?
    assumes: {cards: {Ana: 1}}
    rule: phones.influencer.next
    predict: influencer
    by: Ben
    do: award
    target: Ana
    tied: [Ana, Cho]
    expect: {influencer: Cho, cards: {Ana: 2}}
outro: >-
  The Influencer stays out only on a Like card, and can win a Download like
  anyone else.
outro_mentions: [influencer_plays, phones.like.respond, phones.download.winner]
