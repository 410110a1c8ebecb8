game: like
title: Making Allies
intro: Who can join a side, and what they risk.
minutes: 3
about:
  - like.alliance.terms
  - like.alliance.declare
  - like.alliance.one-side
  - like.alliance.many
  - like.alliance.no-raise
  - like.alliance.cards
  - like.payout.losers
players: [Ana, Ben, Cho, Dev, Eli]
packs: [practice]
given:
  phase: discussion
  round: 3
  troll: Ana
  fans: {Ana: 5, Ben: 4, Cho: 3, Dev: 2, Eli: 0}
  hands: {Cho: [Fact Check, null]}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 3}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: launch, likes: 1}

  - say: >-
      An Alliance fixes two numbers: the Fans a helper Launches, and the reward for a win.
      The main player states both, touches the History and says “Now we are Allies!”.
      Bring Cho in on Ben's side.
    hint: An outsider cannot invite herself.
    assumes: {}
    match: [by, do, helper]
    label: "Ben declares: 2 Fans, reward 1"
    by: Ben
    do: ally
    helper: Cho
    likes: 2
    reward: 1
    try:
      - {label: "Cho just Launches 2 Fans", by: Cho, do: launch, fans: 2, expect: {illegal: like.alliance.terms}}
      - {label: "Ben declares: 0 Fans, reward 1", by: Ben, do: ally, helper: Cho, reward: 1, expect: {illegal: like.alliance.terms}}

  - say: >-
      A main player may have any number of Allies, but each helper picks one side and stays on it.
      Which move is not allowed?
    hint: Who has picked a side already?
    assumes: {}
    label: Ana recruits Cho
    by: Ana
    do: ally
    helper: Cho
    fans: 1
    reward: 1
    expect: {illegal: like.alliance.one-side}
    try:
      - {label: Ana recruits Dev, by: Ana, do: ally, helper: Dev, likes: 1, reward: 1,
         feedback: "Dev has not picked a side, so either main player may recruit him."}
      - {label: Ben recruits Dev, by: Ben, do: ally, helper: Dev, losers: 1, reward: 1,
         feedback: "Dev has not picked a side, and Ben may have more than one Ally."}

  - say: >-
      Ben still trails, 2 Likes to 4. Eli has no Fans, and the Web's free one comes only later in
      the round. Find Ben a second Ally.
    hint: A helper needs something to Launch, and only a main player can ask.
    assumes: {keyboard: {likes: 4}, tag_wall: {likes: 2}, fans: {Eli: 0}}
    rule: like.alliance.many
    label: Ben recruits Dev
    by: Ben
    do: ally
    helper: Dev
    losers: 1
    reward: 1
    expect: {keyboard: {likes: 4}, tag_wall: {likes: 2}}
    try:
      - {label: Ben recruits Eli, by: Ben, do: ally, helper: Eli, fans: 1, reward: 1, expect: {illegal: like.discussion.no-fans}}
      - {label: Eli takes a free Fan to join with, by: Eli, do: take_fan, expect: {illegal: like.web.help}}
      - {label: Cho recruits Dev, by: Cho, do: ally, helper: Dev, fans: 1, reward: 1, expect: {illegal: like.alliance.terms}}

  - say: >-
      Dev flipped a Loser. Both Allies have a Fan left. The book forbids taking Fans off a Wall,
      but Cho holds Fact Check, a practice card that we made up, which removes a Like anyway. Which
      of these can they do?
    hint: The number of Fans was fixed when each of them joined.
    assumes: {fans: {Cho: 1, Dev: 1}, tag_wall: {losers: 2}}
    rule: like.alliance.no-raise
    match: [by, do, card, target]
    label: Cho plays her card on Ana
    by: Cho
    do: play
    card: Fact Check
    target: Ana
    expect: {keyboard: {likes: 3}}
    try:
      - {label: Dev Launches his last Fan, by: Dev, do: launch, fans: 1, expect: {illegal: like.alliance.no-raise}}
      - {label: Ben recruits Cho a second time, by: Ben, do: ally, helper: Cho, fans: 1, expect: {illegal: like.alliance.no-raise}}
  - {by: Ana, do: whats_up}
  - {by: Cho, do: nothin}
  - {by: Dev, do: nothin, expect: {keyboard: {likes: 3}, tag_wall: {likes: 2}}}

  - say: >-
      [yield_by: By our ruling, not the book's, Allies say “Nothin” too|At your table, only Ben
      has to say “Nothin”]. Ben is about to, and his side will lose, 2 Likes to 3. Both of those
      Likes are Cho's, and she kept 1 Fan back. How many Fans will she have?
    hint: An Ally shares the fate of her side.
    assumes: {keyboard: {likes: 3}, tag_wall: {likes: 2}, fans: {Cho: 1}}
    rule: like.payout.losers
    predict: fans
    of: Cho
    choices: [0, 1, 2, 3, 4]
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana, fans: {Cho: 1}}
learned:
  - say: A main player may recruit any number of Allies, each for an agreed Launch and reward.
    mentions: [like.alliance.terms, like.alliance.many]
  - say: An Ally picks one side and Launches once, but may still play cards.
    mentions: [like.alliance.one-side, like.alliance.no-raise, like.alliance.cards]
  - say: An Ally on the losing side loses every Fan they Launched, but may still buy Friends.
    mentions: [like.payout.losers, like.friends.eligible]
