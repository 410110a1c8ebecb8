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
      - {label: The phones are turned over, do: reveal, expect: {illegal: phones.round.reveal},
         feedback: "On a Download the Influencer responds too."}
  - {do: reveal}

  - say: Ana has 40 tabs open, Ben 12 and Cho 3, though Ana finds Cho's the funniest. Who gets the card?
    hint: Read the card again.
    assumes: {face_up: [Ana, Ben, Cho]}
    match: [do, target]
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
      - {label: Ben gives the card to Cho, by: Ben, do: award, target: Cho, tied: [Ana, Cho],
         feedback: "Ben is the Influencer this round, so he settles the tie."}
      - {label: Ben gives the card to Ana, by: Ben, do: award, target: Ana, tied: [Ana, Cho],
         feedback: "Ben is the Influencer this round, so he settles the tie."}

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
learned:
  - say: >-
      Everyone [influencer_plays: responds to a Download, the Influencer too|but the Influencer
      responds to a Download].
    mentions: [phones.download.respond]
  - say: Facts decide who wins. The Influencer only settles a tie or a doubt.
    mentions: [phones.download.winner, phones.dispute]
  - say: The Influencer's role moves one seat clockwise, whoever won.
    mentions: [phones.influencer.next]
