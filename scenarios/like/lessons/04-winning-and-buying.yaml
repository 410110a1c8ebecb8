game: like
title: Winning and buying
intro: End a Discussion, collect, and buy Friends.
minutes: 3
about:
  - like.discussion.whats-up
  - like.discussion.result
  - like.payout.winners
  - like.discussion.last-call
  - like.friends.no-cards
  - like.friends.eligible
  - like.friends.cost
players: [Ana, Ben, Cho]
packs: [practice]
given:
  phase: discussion
  round: 3
  troll: Ana
  fans: {Ana: 4, Ben: 6, Cho: 6}
  hands: {Ana: [Sleepy Otter Clip, null], Cho: [Awkward Typo, null]}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 2}
  - {by: Ben, do: launch, likes: 1, losers: 2}
  - {by: Ana, do: whats_up}

  - say: >-
      Ana wants to stop here, so she has asked “What's up?”. Her rival cannot ignore it: he does
      something more, or must give in with “Nothin”. Which move is not allowed?
    hint: Who was the question put to?
    assumes: {}
    label: Cho says “Nothin”
    by: Cho
    do: nothin
    expect: {illegal: like.discussion.whats-up}
    try:
      - {label: Ben says “Nothin”, by: Ben, do: nothin,
         feedback: "The question was put to Ben, so he may give in."}
      - {label: Ben Launches 1 more Fan, by: Ben, do: launch, losers: 1,
         feedback: "Ben need not give in while he has something left to try."}

  - say: >-
      Ben is about to give in at 1 Like to 2, though his Wall has more Fans. The winner
      takes their own Fans back, and every Fan on the other Wall. How many Fans will Ana have in
      all?
    hint: A Loser is still a Fan.
    assumes: {keyboard: {likes: 2, losers: 0}, tag_wall: {likes: 1, losers: 2}}
    rule: like.payout.winners
    predict: fans
    of: Ana
    choices: [3, 4, 5, 6, 7, 8]
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana, fans: {Ana: 7, Ben: 3}, cites: [like.discussion.result]}

  - say: >-
      Now the Troll asks “New Friends phase?”. Until everyone says yes, there is a last chance
      to play cards. Cho has not said yes, and holds one of our practice cards. Which of these can
      happen?
    hint: The shop is not open yet.
    assumes: {}
    rule: like.discussion.last-call
    label: Cho plays it on Ana
    by: Cho
    do: play
    card: Awkward Typo
    target: Ana
    try:
      - {label: Ana buys a Friend first, by: Ana, do: buy, expect: {illegal: like.discussion.last-call}}
  - {by: Ana, do: next_phase}

  - say: >-
      New Friends is open. Ana won the Discussion, Ben lost it and Cho only watched.
      A Friend costs {friend_cost:Fan}. Which move is not allowed?
    hint: The right to buy is earned by taking a risk.
    mentions: who_may_buy
    assumes: {discussion_winner: Ana, launched: [Ana, Ben]}
    label: Cho buys a Friend
    by: Cho
    do: buy
    expect: {illegal: like.friends.eligible}
    try:
      - {label: Ana buys a Friend, by: Ana, do: buy,
         feedback: "Ana Launched in the Discussion, so she may buy."}
      - {label: Ben buys a Friend, by: Ben, do: buy,
         feedback: "Ben Launched in the Discussion, so he may buy, though he lost."}
  - {by: Ben, do: buy}

  - say: >-
      While Friends are on sale, every card but the Supermodel Profile stays in hand.
      Ana has 6 Fans, and a Friend costs {friend_cost}. Which of these can she do?
    hint: She may buy more than one, if she can pay.
    mentions: like.friends.no-cards
    assumes: {fans: {Ana: 6}}
    label: Ana buys 2 Friends
    by: Ana
    do: buy
    count: 2
    expect: {friends: {Ana: 2}}
    try:
      - {label: Ana buys 1 Friend, by: Ana, do: buy}
      - {label: Ana buys 3 Friends, by: Ana, do: buy, count: 3, expect: {illegal: like.friends.cost}}
      - {label: Ana plays a card for 1 more Fan, by: Ana, do: play, card: Sleepy Otter Clip, expect: {illegal: like.friends.no-cards}}
learned:
  - say: The winner takes their own Fans back, and every Fan on the other Wall, Losers too.
    mentions: [like.payout.winners]
  - say: >-
      [who_may_buy: Launch even 1 Fan and you may buy Friends that round, win or lose|At your table
      anyone may buy Friends]. Each costs {friend_cost:Fan}.
    mentions: [like.friends.eligible, like.friends.cost]
  - say: Play your cards before the buying starts.
    mentions: [like.friends.no-cards, like.discussion.last-call]
