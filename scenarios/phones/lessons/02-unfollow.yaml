game: phones
title: Unfollow cards
intro: Knock phones out until one is left.
minutes: 2
about:
  - phones.unfollow.respond
  - phones.unfollow.order
  - phones.unfollow.eliminated
  - phones.unfollow.last-two
  - phones.unfollow.winner
players: [Ana, Ben, Cho, Dev, Eli]
packs: [practice]
steps:
  - {by: Ana, do: draw, text: Find the least useful kitchen gadget., expect: {challenge: unfollow}}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {by: Eli, do: respond}

  - say: An Unfollow card has no single judge. Four phones are face down, and Ana is the Influencer. What happens next?
    hint: If she is not judging, why would she stay out?
    assumes: {waiting_for: [Ana]}
    label: Ana responds
    by: Ana
    do: respond
    try:
      - {label: The phones are turned over, do: reveal, expect: {illegal: phones.round.reveal},
         feedback: "On an Unfollow card the Influencer responds too."}

  - say: >-
      The phones are about to be turned over. Then, going clockwise, each player unfollows one by
      putting it face down again and saying “Unfollow”. The Influencer's turn comes last. Who goes
      first?
    hint: Find the Influencer, and follow the seats.
    assumes: {}
    rule: phones.unfollow.order
    predict: turn
    do: reveal
    expect: {turn: Ben}

  - say: >-
      Ben is about to unfollow Cho, who sits next. She will be out of the running for this card.
      Whose turn is it then?
    hint: Being out costs you the card. Does it cost you anything else?
    assumes: {}
    rule: phones.unfollow.eliminated
    predict: turn
    by: Ben
    do: unfollow
    target: Cho
    expect: {turn: Cho}
  - {by: Cho, do: unfollow, target: Ben}

  - say: Cho has had her revenge. On your turn you may put down any face-up phone, even your own. Play on.
    hint: Who sits after Cho?
    assumes: {turn: Dev}
    rule: phones.unfollow.order
    label: Dev unfollows himself
    by: Dev
    do: unfollow
    target: Dev
    expect: {face_up: [Ana, Eli]}
    try:
      - {label: Dev unfollows Ana, by: Dev, do: unfollow, target: Ana}
      - {label: Eli unfollows Dev, by: Eli, do: unfollow, target: Dev, expect: {illegal: phones.unfollow.order}}
      - {label: Ana unfollows Eli, by: Ana, do: unfollow, target: Eli, expect: {illegal: phones.unfollow.order}}

  - say: >-
      The last two do not settle it themselves. The book skips clockwise to the next player who is
      out, who picks the winner. [last_two: Where to count from is our ruling: the player whose
      turn has come|Your table counts from after the next two players, if either is still in].
      Finish the round.
    hint: Being the Influencer gives no say here.
    assumes: {}
    label: Ben picks Eli
    by: Ben
    do: pick
    target: Eli
    expect: {cards: {Eli: 1}}
    try:
      - {label: Eli unfollows Ana, by: Eli, do: unfollow, target: Ana, expect: {illegal: phones.unfollow.last-two}}
      - {label: Ana picks Eli, by: Ana, do: pick, target: Eli, expect: {illegal: phones.unfollow.last-two}}
learned:
  - say: >-
      Everyone [influencer_plays: |but the Influencer ]responds. From the Influencer's left, you
      take turns to put one phone face down.
    mentions: [phones.unfollow.respond, phones.unfollow.order]
  - say: You keep your turns after your own phone is down.
    mentions: [phones.unfollow.eliminated]
  - say: A player who is out picks the winner from the last two.
    mentions: [phones.unfollow.last-two]
