game: like
title: The Challenge
intro: Tag a player, raise, and count the Likes.
minutes: 2
about:
  - like.challenge.once
  - like.challenge.launch
  - like.challenge.accept
  - like.discussion.no-fans
  - like.launch.supply
  - like.launch.locked
  - like.launch.raise
  - like.discussion.result
players: [Ana, Ben, Cho, Dev]
given:
  phase: discussion
  round: 3
  troll: Ana
  fans: {Ana: 4, Ben: 2, Cho: 0, Dev: 2}
steps:
  - say: >-
      The Troll may Challenge one player a round, as long as each has a Fan to risk.
      Which move is not allowed?
    hint: Look at what each player owns.
    assumes: {}
    label: Ana Challenges Cho
    by: Ana
    do: challenge
    target: Cho
    fans: 1
    expect: {illegal: like.discussion.no-fans}
    try:
      - {label: Ana Challenges Ben, by: Ana, do: challenge, target: Ben, likes: 1,
         feedback: "Ben has Fans to risk, so he can be Challenged."}
      - {label: Ana Challenges Dev, by: Ana, do: challenge, target: Dev, likes: 1,
         feedback: "Dev has Fans to risk, so he can be Challenged."}

  - say: >-
      Ana picks Ben. She names a number of her own Fans, and Launches them onto the Troll's Wall,
      the Keyboard. How many?
    hint: She has to risk something, and cannot borrow.
    assumes: {}
    rule: like.challenge.launch
    match: [by, do, target]
    label: 3 Fans
    by: Ana
    do: challenge
    target: Ben
    likes: 1
    losers: 2
    expect: {keyboard: {likes: 1, losers: 2}}
    try:
      - {label: 0 Fans, by: Ana, do: challenge, target: Ben, expect: {illegal: like.challenge.launch}}
      - {label: 5 Fans, by: Ana, do: challenge, target: Ben, fans: 5, expect: {illegal: like.launch.supply}}

  - say: >-
      Ben is the Tagged User, and Launches onto the other Wall, the Tag Wall. Ana put up 3 Fans,
      and he owns only 2. Which of these can he do?
    hint: The book asks him for at least 1 Fan. We rule that he need not match her.
    assumes: {keyboard: {likes: 1, losers: 2}, fans: {Ben: 2}}
    label: Launch just 1 Fan
    by: Ben
    do: launch
    likes: 1
    try:
      - {label: Turn the Challenge down, by: Ben, do: launch, expect: {illegal: like.challenge.accept}}
      - {label: "Launch 3 Fans, owing 1", by: Ben, do: launch, fans: 3, expect: {illegal: like.launch.supply}}

  - say: >-
      Either main player may raise by Launching more, whenever they like. What is on a Wall stays
      there until the Discussion ends. Which move is not allowed?
    hint: Where would each of those Fans come from?
    assumes: {keyboard: {losers: 2}, fans: {Ana: 1, Ben: 1}}
    rule: like.launch.locked
    label: Ana Launches her 2 Losers again
    by: Ana
    do: launch
    fans: 2
    expect: {illegal: like.launch.locked}
    try:
      - {label: Ana Launches her spare Fan, by: Ana, do: launch, likes: 1,
         feedback: "That Fan is not on a Wall yet, so Ana may raise with it."}
      - {label: Ben Launches his spare Fan, by: Ben, do: launch, likes: 1,
         feedback: "That Fan is not on a Wall yet, so Ben may raise with it."}
  - {by: Ana, do: launch, likes: 1}
  - {by: Ana, do: whats_up}

  - say: >-
      Ben is about to say “Nothin”, which ends it. Ana shows 2 Likes and 2 Losers; Ben shows
      1 Like and no Losers. Who wins the Discussion?
    hint: Only one side of a Fan scores.
    assumes: {keyboard: {likes: 2, losers: 2}, tag_wall: {likes: 1, losers: 0}}
    rule: like.discussion.result
    predict: discussion_winner
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana}
learned:
  - say: The Troll may Challenge one player who has a Fan. That player must Launch at least 1.
    mentions: [like.challenge.once, like.challenge.accept, like.discussion.no-fans]
  - say: Either of them may raise. Fans on a Wall stay there until the Discussion ends.
    mentions: [like.launch.raise, like.launch.locked]
  - say: >-
      More Likes wins, and a tie goes to [ties_go_to: the Troll|the Tagged User]. Losers count for
      nothing.
    mentions: [like.discussion.result]
