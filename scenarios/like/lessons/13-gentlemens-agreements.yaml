game: like
title: Gentlemen's Agreements
intro: "An advanced rule: deals that nobody has to keep."
minutes: 2
about:
  - like.agreement.not-binding
  - like.agreement.rewards
  - like.fans.no-trade
  - like.cards.no-trade
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given:
  phase: discussion
  round: 5
  troll: Ana
  fans: {Ana: 3, Ben: 4, Cho: 0, Dev: 2}
  hands: {Cho: [Fact Check, null]}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, losers: 1}
  - {by: Ben, do: launch, likes: 2, losers: 1}

  - say: >-
      The book has an advanced rule for experts: the
      Gentlemen's Agreement, a deal on any terms that is not an Alliance. Cho has no Fans, but
      holds a useful practice card of ours. How can Ana get her help?
    hint: One kind of deal makes the helper Launch.
    mentions: agreements
    assumes: {fans: {Cho: 0}}
    match: [by, do, with]
    label: "An Agreement, for 2 Fans"
    by: Ana
    do: agree
    with: Cho
    fans: 2
    terms: Cho plays a card against Ben
    try:
      - {label: "An Alliance, for 2 Fans", by: Ana, do: ally, helper: Cho, fans: 1, reward: 2, expect: {illegal: like.discussion.no-fans}}

  - say: >-
      An Agreement can promise the other side's Fans, or cards from your hand, paid when the
      Discussion ends. Cho would like something up front. Which move is not allowed?
    hint: A promise is one thing, and a gift another.
    assumes: {}
    mentions: agreements
    label: Ana hands Cho a Fan
    by: Ana
    do: honor
    with: Cho
    fans: 1
    expect: {illegal: like.fans.no-trade}
    try:
      - {label: Ana promises Cho a card too, by: Ana, do: agree, with: Cho, cards: 1,
         feedback: "That is only a promise. Nothing changes hands yet."}
      - {label: Cho plays her card unpaid, by: Cho, do: play, card: Fact Check, target: Ben,
         feedback: "Cho may play her card whenever she likes, paid or not."}
  - {by: Cho, do: play, card: Fact Check, target: Ben}
  - {by: Ana, do: whats_up}
  - {by: Ben, do: nothin, expect: {discussion_winner: Ana, fans: {Ana: 5}}}

  - say: >-
      The book forbids taking Fans off a Wall, but Cho's made-up card removed a Like anyway. So
      Ana won, and had promised her 2 Fans. Apart from such rewards, Fans and cards are never
      given, swapped or lent. Which of these may Ana hand over?
    hint: What was promised, and to whom?
    assumes: {discussion_winner: Ana, history: 1}
    rule: like.agreement.rewards
    mentions: agreements
    label: 1 Fan to Cho
    by: Ana
    do: honor
    with: Cho
    fans: 1
    expect: {fans: {Cho: 1}}
    try:
      - {label: 3 Fans to Cho, by: Ana, do: honor, with: Cho, fans: 3, expect: {illegal: like.fans.no-trade}}
      - {label: 1 card to Cho, by: Ana, do: honor, with: Cho, cards: 1, expect: {illegal: like.cards.no-trade}}

  - say: >-
      Ana has paid 1 of the 2 Fans. She smiles, and is about to move on to New Friends without
      paying the other. How many Fans will Cho have then?
    hint: Was this an Alliance?
    mentions: agreements
    assumes: {fans: {Cho: 1}}
    rule: like.agreement.not-binding
    predict: fans
    of: Cho
    choices: [0, 1, 2, 3]
    by: Ana
    do: next_phase
    expect: {fans: {Ana: 4, Cho: 1}}
learned:
  - say: A Gentlemen's Agreement is a deal on any terms, even with a player who has no Fans.
    mentions: [agreements, like.agreement.rewards]
  - say: An Alliance has to be paid. An Agreement does not.
    mentions: [agreements, like.agreement.not-binding, like.alliance.binding]
  - say: Apart from rewards, Fans and cards are never given, swapped or lent.
    mentions: [like.fans.no-trade, like.cards.no-trade]
