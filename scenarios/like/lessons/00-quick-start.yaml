game: like
title: Quick start
intro: The goal, then one whole round.
minutes: 5
about:
  - like.round.order
  - like.update.draw
  - like.challenge.once
  - like.challenge.accept
  - like.launch.raise
  - like.alliance.terms
  - like.alliance.no-raise
  - like.cards.any-time
  - like.discussion.whats-up
  - like.discussion.result
  - like.payout.winners
  - like.friends.eligible
  - like.friends.cost
  - like.web.help
  - like.round.next-troll
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given:
  round: 2
  troll: Ana
  fans: {Ana: 4, Ben: 4, Cho: 3, Dev: 3}
  hands: {Ana: 1, Ben: [Sleepy Otter Clip, null]}
steps:
  - say: >-
      Collect the most Friends to win. Each round has a leader, the Troll, who draws 2 cards;
      then the others draw 1. You move for everyone. Start the round.
    hint: Look for the Troll's badge on the table.
    assumes: {}
    label: Ana draws 2 cards
    by: Ana
    do: draw
    expect: {hands: {Ana: 3}}
    try:
      - {label: Ben draws 2 cards, by: Ben, do: draw, count: 2, expect: {illegal: like.update.draw}}
      - {label: Ana draws 1 card, by: Ana, do: draw, count: 1, expect: {illegal: like.update.draw}}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Dev, do: draw}
  - {by: Ana, do: next_phase, expect: {phase: discussion}}

  - say: >-
      Friends are bought with tokens called Fans, won in a duel: the Discussion. The Troll may
      Challenge one player by Launching some of her Fans, flipping them like coins. Go ahead.
    hint: Who leads this round, and how many Fans does she own?
    assumes: {}
    label: Ana Challenges Cho with 2 Fans
    by: Ana
    do: challenge
    target: Cho
    likes: 1
    losers: 1
    expect: {keyboard: {likes: 1, losers: 1}}
    try:
      - {label: Ana Challenges Cho with 5 Fans, by: Ana, do: challenge, target: Cho, fans: 5, expect: {illegal: like.launch.supply}}
      - {label: Ben Challenges Cho with 2 Fans, by: Ben, do: challenge, target: Cho, fans: 2, expect: {illegal: like.challenge.once}}

  - say: >-
      Each Fan lands as a Like or a Loser, and goes on its side's board, called a Wall.
      Cho is now Tagged, and has to Launch too. Answer for her.
    hint: She chooses how much to risk, but not whether to.
    assumes: {}
    label: Cho Launches 2 Fans
    by: Cho
    do: launch
    likes: 2
    try:
      - {label: Cho Launches 1 Fan, by: Cho, do: launch, likes: 1}
      - {label: Cho Launches no Fans, by: Cho, do: launch, expect: {illegal: like.challenge.accept}}

  - say: >-
      The Wall with more Likes wins, so Ana trails 1 to 2. She and Cho, the main players,
      may Launch more at any time. Try to catch up that way.
    hint: Only two players are in this Discussion so far.
    assumes: {keyboard: {likes: 1}, tag_wall: {likes: 2}}
    label: Ana Launches 1 more Fan
    by: Ana
    do: launch
    losers: 1
    expect: {keyboard: {likes: 1}, tag_wall: {likes: 2}}
    try:
      - {label: Ben Launches 1 Fan for her, by: Ben, do: launch, fans: 1, expect: {illegal: like.alliance.terms}}

  - say: >-
      No luck. A main player can recruit an Ally to Launch for her side, promising a reward
      out of the Fans on the other Wall. Recruit Dev for Ana.
    hint: Count the Fans on Cho's Wall.
    assumes: {keyboard: {likes: 1}, tag_wall: {likes: 2, losers: 0}}
    rule: like.alliance.reward-limit
    match: [by, do, helper]
    label: Ana promises Dev 1 Fan
    by: Ana
    do: ally
    helper: Dev
    likes: 2
    reward: 1
    try:
      - {label: Ana promises Dev 2 Fans, by: Ana, do: ally, helper: Dev, likes: 2, reward: 2}
      - {label: Ana promises Dev 3 Fans, by: Ana, do: ally, helper: Dev, fans: 2, reward: 3, expect: {illegal: like.alliance.reward-limit}}

  - say: An Ally gets a single Launch. Three players have 1 Fan left. Which move is not allowed?
    hint: Which of them is not a main player?
    assumes: {fans: {Ana: 1, Cho: 1, Dev: 1}}
    label: Dev Launches his last Fan
    by: Dev
    do: launch
    fans: 1
    expect: {illegal: like.alliance.no-raise}
    try:
      - {label: Ana Launches her last Fan, by: Ana, do: launch, losers: 1,
         feedback: "Ana is a main player, so she may Launch more."}
      - {label: Cho Launches her last Fan, by: Cho, do: launch, losers: 1,
         feedback: "Cho is a main player, so she may Launch more."}
  - {by: Cho, do: launch, losers: 1}

  - say: >-
      Cards need no turn: anyone may play one at almost any moment. Ben is only watching, and
      holds one of our practice cards. Which of these may he do?
    hint: Watching keeps him off the Walls, and nothing more.
    assumes: {}
    rule: like.cards.any-time
    label: Ben plays his card
    by: Ben
    do: play
    card: Sleepy Otter Clip
    try:
      - {label: Ben Challenges Dev, by: Ben, do: challenge, target: Dev, fans: 1, expect: {illegal: like.challenge.once}}
      - {label: Ben draws a card, by: Ben, do: draw, expect: {illegal: like.update.draw}}

  - say: >-
      Ana leads 3 Likes to 2; [ties_go_to: the Troll|the Tagged User] would win a tie. To finish,
      the leading side asks “What's up?”, and a rival with nothing left to try must answer
      “Nothin”. What comes first?
    hint: An answer needs a question.
    assumes: {keyboard: {likes: 3}, tag_wall: {likes: 2}}
    label: Ana says “What's up?”
    by: Ana
    do: whats_up
    try:
      - {label: Cho says “Nothin”, by: Cho, do: nothin, expect: {illegal: like.discussion.whats-up}}
      - {label: "Cho says “What's up?”", by: Cho, do: whats_up, expect: {illegal: like.discussion.whats-up}}
      - {label: Ana says “Next phase!”, by: Ana, do: next_phase, expect: {illegal: like.round.order}}

  - say: >-
      Cho is about to give in. Ana will take her own Fans back and win all of Cho's Wall, less the
      1 she promised Dev. How many Fans will Ana have in all?
    hint: Add the Fan she kept, her own on the Wall, and her winnings. Losers are Fans too.
    assumes: {fans: {Ana: 1}, rewards: {Dev: 1}}
    rule: like.payout.winners
    predict: fans
    of: Ana
    choices: [3, 4, 5, 6, 7]
    by: Cho
    do: nothin
    expect: {discussion_winner: Ana, fans: {Ana: 6, Cho: 0, Dev: 4}}
  - {by: Ana, do: next_phase}

  - say: >-
      Now New Friends: [who_may_buy: whoever Launched in the Discussion|anyone] may buy Friends,
      at {friend_cost:Fan} each. No cards are played meanwhile. Make a purchase.
    hint: Check who may buy, and what each can afford.
    mentions: like.friends.no-cards
    assumes: {}
    rule: like.friends.cost
    match: [do]
    label: Ana buys 2 Friends
    by: Ana
    do: buy
    count: 2
    expect: {friends: {Ana: 2}}
    try:
      - {label: Ana buys 1 Friend, by: Ana, do: buy}
      - {label: Ben buys 1 Friend, by: Ben, do: buy, expect: {illegal: like.friends.eligible}}
      - {label: Cho buys 1 Friend, by: Cho, do: buy, expect: {illegal: like.friends.cost}}
      - {label: Dev buys 2 Friends, by: Dev, do: buy, count: 2, expect: {illegal: like.friends.cost}}
  - {by: Dev, do: buy, expect: {fans: {Dev: 1}}}
  - {by: Ana, do: next_phase}

  - say: >-
      The box of spare Fans is the Web. After the buying, a player who has run out may take 1.
      Which move is not allowed?
    hint: Winning or losing does not matter. Look at their Fans.
    assumes: {}
    label: Dev takes a Fan
    by: Dev
    do: take_fan
    expect: {illegal: like.web.help}
    try:
      - {label: Ana takes a Fan, by: Ana, do: take_fan, expect: {fans: {Ana: 1}},
         feedback: "Ana has no Fans left, so she may take one, though she won."}
      - {label: Cho takes a Fan, by: Cho, do: take_fan, expect: {fans: {Cho: 1}},
         feedback: "Cho has no Fans left, so she may take one."}
  - {by: Ana, do: take_fan, expect: {fans: {Ana: 1}}}
  - {by: Cho, do: take_fan}
  - {by: Ana, do: next_phase}

  - say: Last, the Troll passes the Walls, and her role, one seat clockwise. Who is the next Troll?
    hint: Only the seating matters.
    assumes: {}
    predict: troll
    by: Ana
    do: pass_keyboard
    expect: {troll: Ben}
learned:
  - say: >-
      The Troll Challenges one player, and both Launch Fans. The Wall with more Likes wins the Fans
      on the other.
    mentions: [like.challenge.once, like.discussion.result, like.payout.winners]
  - say: >-
      [who_may_buy: Whoever Launched|Anyone] may then buy Friends, at {friend_cost:Fan} each.
    mentions: [like.friends.eligible, like.friends.cost]
  - say: >-
      The game ends [timer_only: when someone has bought [friends_to_end: a fourth Friend (a third,
      with 7 or 8 players)|{friends_to_end:Friend}]|with the round in which the timer rings]. The
      most Friends wins.
    mentions: [like.end.trigger, like.end.winner]
