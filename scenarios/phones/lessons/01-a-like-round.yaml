game: phones
title: Starting, and Like cards
intro: Set up, respond and judge.
minutes: 2
about:
  - phones.players
  - phones.setup
  - phones.influencer.first
  - phones.round.draw
  - phones.like.respond
  - phones.round.reveal
  - phones.like.judge
  - phones.round.winner
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given: {influencer: Cho}
steps:
  - say: >-
      You need 3 or more players, a phone each and the shuffled deck. The newest incoming text
      picks the first Influencer. Ana's came yesterday, Ben's at noon, Cho's a minute ago.
      Dev has none. Who draws?
    hint: Whose phone buzzed last?
    assumes: {}
    rule: phones.influencer.first
    label: Cho
    by: Cho
    do: draw
    text: Find the best hat ever worn by a vegetable.
    expect: {challenge: like}
    try:
      - {label: Ana, by: Ana, do: draw, expect: {illegal: phones.round.draw},
         feedback: "Ana's text is older than Cho's."}
      - {label: Ben, by: Ben, do: draw, expect: {illegal: phones.round.draw},
         feedback: "Ben's text is older than Cho's."}

  - say: >-
      Cho reads out one of our practice cards, a Like. To respond, find something on your phone
      and lay it face down in the middle. Which move is not allowed?
    hint: Someone has to judge this card.
    assumes: {challenge: like}
    label: Cho responds
    by: Cho
    do: respond
    expect: {illegal: phones.like.respond}
    try:
      - {label: Ben responds, by: Ben, do: respond,
         feedback: "Ben is not the Influencer, so may respond."}
      - {label: Dev responds, by: Dev, do: respond,
         feedback: "Dev is not the Influencer, so may respond."}
  - {by: Ben, do: respond}
  - {by: Dev, do: respond}

  - say: >-
      All the responses are shown at the same moment. Ben and Dev are ready, and Ana is still
      searching. What happens next?
    hint: This is not a race.
    assumes: {waiting_for: [Ana]}
    rule: phones.round.reveal
    label: Ana finishes and responds
    by: Ana
    do: respond
    try:
      - {label: Ben and Dev show theirs, do: reveal, expect: {illegal: phones.round.reveal}}
      - {label: "Cho picks Ben, the fastest", by: Cho, do: pick, target: Ben, expect: {illegal: phones.round.reveal}}
  - {do: reveal}

  - say: >-
      Ben was fastest, Dev got the biggest laugh, and Cho loves Ana's turnip in a top hat.
      The winner keeps the card as a point. Decide the round.
    hint: Only one person's taste counts.
    assumes: {face_up: [Ana, Ben, Dev]}
    match: [by, do, target]
    label: Cho picks Ana
    by: Cho
    do: pick
    target: Ana
    expect: {cards: {Ana: 1}}
    try:
      - {label: Ben picks Dev, by: Ben, do: pick, target: Dev, expect: {illegal: phones.like.judge}}
      - {label: Cho picks herself, by: Cho, do: pick, target: Cho, expect: {illegal: phones.like.judge}}
learned:
  - say: Whoever got a text most recently is the first Influencer.
    mentions: [phones.influencer.first]
  - say: On a Like card everyone but the Influencer responds, and all the phones are shown at once.
    mentions: [phones.like.respond, phones.round.reveal]
  - say: The Influencer picks their favourite, who keeps the card.
    mentions: [phones.like.judge, phones.round.winner]
outro: >-
  You may always sit a card out; that is our ruling, not the book's.
