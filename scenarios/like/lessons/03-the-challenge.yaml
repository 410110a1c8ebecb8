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
  fans: {Ana: 6, Ben: 3, Cho: 0, Dev: 2}
steps:
  - say: >-
      The Troll may Challenge one player a round, as long as each has a Fan to risk.
      Which move is not allowed?
    hint: Look at what each player owns.
    label: Ana Challenges Cho
    by: Ana
    do: challenge
    target: Cho
    fans: 1
    expect: {illegal: like.discussion.no-fans}
    try:
      - {label: Ana Challenges Ben, by: Ana, do: challenge, target: Ben, likes: 1}
      - {label: Ana Challenges Dev, by: Ana, do: challenge, target: Dev, likes: 1}

  - say: >-
      Ana picks Ben. She names a number of her own Fans, and Launches them onto the Troll's Wall,
      the Keyboard. How many?
    hint: She has to risk something, and cannot borrow.
    rule: like.challenge.launch
    label: 4 Fans
    by: Ana
    do: challenge
    target: Ben
    likes: 1
    losers: 3
    expect: {keyboard: {likes: 1, losers: 3}}
    try:
      - {label: 0 Fans, by: Ana, do: challenge, target: Ben, expect: {illegal: like.challenge.launch}}
      - {label: 7 Fans, by: Ana, do: challenge, target: Ben, fans: 7, expect: {illegal: like.launch.supply}}

  - say: >-
      Ben is the Tagged User, and Launches onto the other Wall, the Tag Wall. Ana put up 4 Fans,
      and he owns only 3. What can he do?
    hint: The book asks him for at least 1 Fan. We rule that he need not match her.
    label: Launch just 1 Fan
    by: Ben
    do: launch
    likes: 1
    expect: {fans: {Ben: 2}}
    try:
      - {label: Turn the Challenge down, by: Ben, do: launch, expect: {illegal: like.challenge.accept}}
      - {label: "Launch 4 Fans, owing 1", by: Ben, do: launch, fans: 4, expect: {illegal: like.launch.supply}}

  - say: >-
      Either main player may raise by Launching more, whenever they like. What is on a Wall stays
      there until the Discussion ends. Which move is not allowed?
    hint: Where would each of those Fans come from?
    rule: like.launch.locked
    label: Ana Launches her 3 Losers again
    by: Ana
    do: launch
    fans: 3
    expect: {illegal: like.launch.locked, fans: {Ana: 2, Ben: 2}}
    try:
      - {label: Ana Launches her 2 spare Fans, by: Ana, do: launch, likes: 1, losers: 1}
      - {label: Ben Launches 1 spare Fan, by: Ben, do: launch, likes: 1}
  - {by: Ana, do: launch, likes: 1, losers: 1}
  - {by: Ana, do: whats_up, expect: {keyboard: {likes: 2, losers: 4}, tag_wall: {likes: 1, losers: 0}}}

  - say: >-
      Ben is about to say “Nothin”, which ends it. Ana shows 2 Likes and 4 Losers; Ben shows
      1 Like and no Losers. Who wins the Discussion?
    hint: Only one side of a Fan scores.
    rule: like.discussion.result
    predict: discussion_winner
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana}
outro: Count the Likes and ignore the Losers. They neither add nor subtract.
