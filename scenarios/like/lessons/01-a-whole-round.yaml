game: like
title: A whole round
intro: Challenge, ally, win Fans and buy a Friend.
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given:
  round: 2
  troll: Ana
  fans: {Ana: 3, Ben: 3, Cho: 3, Dev: 4}
  hands: {Dev: [Sleepy Otter Clip, null]}
steps:
  - say: >-
      The most Friends wins, and Fans buy Friends. Ana leads this round, as the Troll.
      It opens with Update: 2 cards for the Troll, then 1 for everyone else.
      You move for the whole table. Try the wrong moves too.
    label: Ana draws 2 cards
    by: Ana
    do: draw
    count: 2
    expect: {hands: {Ana: 4}}
    try:
      - {label: Ben draws first, by: Ben, do: draw, expect: {illegal: like.update.draw}}
      - {label: Ana draws 1 card, by: Ana, do: draw, count: 1, expect: {illegal: like.update.draw}}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Dev, do: draw}
  - {by: Ana, do: next_phase, expect: {phase: discussion}}

  - say: >-
      In the Discussion the Troll may Challenge one player, by Launching Fans: flipping them
      like coins. Each lands as a Like or a Loser. Have Ana go after Ben.
    label: Ana Challenges Ben with 2 Fans
    by: Ana
    do: challenge
    target: Ben
    likes: 1
    losers: 1
    try:
      - {label: Ana Challenges Ben with 4 Fans, by: Ana, do: challenge, target: Ben, fans: 4, expect: {illegal: like.launch.supply}}
      - {label: Cho Challenges Ben with 1 Fan, by: Cho, do: challenge, target: Ben, fans: 1, expect: {illegal: like.challenge.once}}
      - {label: Ana Challenges nobody, by: Ana, do: next_phase, expect: {phase: new_friends}}

  - say: Ben is now the Tagged User, and he would rather keep his Fans. What can he do?
    label: Ben Launches 2 Fans
    by: Ben
    do: launch
    likes: 2
    try:
      - {label: "Ben refuses, Launching none", by: Ben, do: launch, expect: {illegal: like.challenge.accept}}
      - {label: Ben calls the next phase, by: Ben, do: next_phase, expect: {illegal: like.round.order}}

  - say: >-
      Only Likes count, so Ben leads 2 to 1. Ana can recruit an Ally, who Launches for her side.
      The reward has to come out of the Fans on Ben's Wall.
    label: Cho joins Ana, for a reward of 1 Fan
    by: Ana
    do: ally
    helper: Cho
    likes: 1
    losers: 1
    reward: 1
    expect: {keyboard: {likes: 2}, tag_wall: {likes: 2}}
    try:
      - {label: "Cho joins Ana, for a reward of 3 Fans", by: Ana, do: ally, helper: Cho, fans: 2, reward: 3, expect: {illegal: like.alliance.reward-limit}}
      - {label: Dev Launches a Fan without an Alliance, by: Dev, do: launch, fans: 1, expect: {illegal: like.alliance.terms}}

  - say: It is 2 Likes each. Ben and Cho both have one Fan left, but only one of them may add it.
    label: Ben Launches his last Fan
    by: Ben
    do: launch
    losers: 1
    try:
      - {label: Cho Launches her last Fan, by: Cho, do: launch, fans: 1, expect: {illegal: like.alliance.no-raise}}

  - say: >-
      Dev has stayed out of it. He holds one of our practice cards, which would gain him a Fan.
      What may he do in the middle of other people's Discussion?
    label: Dev plays his card now
    by: Dev
    do: play
    card: Sleepy Otter Clip
    expect: {fans: {Dev: 5}}
    try:
      - {label: Dev starts a Countdown, by: Dev, do: countdown, expect: {illegal: like.countdown.once}}
      - {label: Dev Challenges Cho, by: Dev, do: challenge, target: Cho, fans: 1, expect: {illegal: like.challenge.once}}

  - say: >-
      Still 2 Likes each, and a tie goes to the Troll. The side that is winning can ask
      “What's up?” to bring the Discussion to an end. Who asks?
    label: Ana asks “What's up?”
    by: Ana
    do: whats_up
    try:
      - {label: Ben asks “What's up?”, by: Ben, do: whats_up, expect: {illegal: like.discussion.whats-up}}
      - {label: Ana starts her Countdown instead, by: Ana, do: countdown}

  - say: Ben has no Fans left and no card that would help. Finish the Discussion, and watch the Fans.
    label: Ben answers “Nothin”
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana, fans: {Ana: 5, Ben: 0, Cho: 4}}
    try:
      - {label: Cho answers “Nothin”, by: Cho, do: nothin, expect: {illegal: like.discussion.whats-up}}
      - {label: Ben takes a Fan from the Web, by: Ben, do: take_fan, expect: {illegal: like.web.help}}
  - {by: Ana, do: next_phase}

  - say: >-
      In New Friends, a Friend costs 3 Fans, for players who Launched in this Discussion.
      Ana and Dev have 5 Fans each. Who can go shopping?
    label: Ana buys 1 Friend
    by: Ana
    do: buy
    expect: {friends: {Ana: 1}, fans: {Ana: 2}}
    try:
      - {label: Dev buys 1 Friend, by: Dev, do: buy, expect: {illegal: like.friends.eligible}}
      - {label: Ana buys 2 Friends, by: Ana, do: buy, count: 2, expect: {illegal: like.friends.cost}}
      - {label: Ben plays a card to stop her, by: Ben, do: play, expect: {illegal: like.friends.no-cards}}
  - {by: Cho, do: buy, expect: {fans: {Cho: 1}}}
  - {by: Ana, do: next_phase}

  - say: Help from the Web keeps everyone in the game. Who gets a free Fan?
    label: Ben, who has none
    by: Ben
    do: take_fan
    try:
      - {label: "Cho, who has 1", by: Cho, do: take_fan, expect: {illegal: like.web.help}}
  - {by: Ana, do: next_phase}

  - say: Last, Ana hands on the Keyboard, and with it the role of Troll. The seats run clockwise.
    label: To Ben, on her left
    by: Ana
    do: pass_keyboard
    target: Ben
    try:
      - {label: "To Dev, on her right", by: Ana, do: pass_keyboard, target: Dev, expect: {illegal: like.round.next-troll}}
      - {label: "To Cho, her Ally", by: Ana, do: pass_keyboard, target: Cho, expect: {illegal: like.round.next-troll}}
expect: {round: 3, troll: Ben, friends: {Ana: 1, Cho: 1}}
outro: >-
  That is a whole round. They go on like this until someone gets a fourth Friend
  (a third, with 7 or 8 players), and then the most Friends wins.
