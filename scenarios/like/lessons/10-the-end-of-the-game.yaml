game: like
title: The end of the game
intro: The last Friend, and who wins.
minutes: 1
about:
  - like.goal
  - like.end.trigger
  - like.end.winner
players: [Ana, Ben, Cho, Dev, Eli, Fay, Gus]
given:
  phase: new_friends
  round: 8
  troll: Ana
  launched: [Ana, Ben]
  fans: {Ana: 3, Ben: 10, Cho: 12, Dev: 1, Eli: 2, Fay: 1, Gus: 2}
  friends: {Ana: 2, Ben: 0, Cho: 1, Dev: 1, Eli: 0, Fay: 1, Gus: 0}
steps:
  - say: >-
      The game ends when someone buys a fourth Friend, or a third with 7 or 8 players.
      Only Ana and Ben Launched this round. Which purchase brings on the end?
    hint: Count the seats, then the Friends.
    rule: like.end.trigger
    mentions: timer_only
    goal: {friends: {Ana: 3}}
    label: Ana buys 1 Friend
    by: Ana
    do: buy
    expect: {fans: {Ben: 10}}
    try:
      - {label: Ben buys 1 Friend, by: Ben, do: buy, expect: {friends: {Ben: 1}}}
      - {label: Cho buys 1 Friend, by: Cho, do: buy, expect: {illegal: like.friends.eligible}}

  - say: >-
      Ana has her third Friend. By our ruling, not the book's, the others may still finish buying.
      Ben has 10 Fans. Draw level with her.
    hint: How many Friends is he short, and what do they cost?
    rule: like.friends.cost
    mentions: end_check
    goal: {friends: {Ben: 3}}
    label: Ben buys 3 Friends
    by: Ben
    do: buy
    count: 3
    expect: {fans: {Ben: 1}}
    try:
      - {label: Ben buys 4 Friends, by: Ben, do: buy, count: 4, expect: {illegal: like.friends.cost}}
      - {label: Ben buys 2 Friends, by: Ben, do: buy, count: 2}

  - say: >-
      The buying is over, and so is the game. Ana reached 3 Friends first, Ben has 3 and a spare
      Fan, and Cho has 1 and a heap of Fans. Who wins?
    hint: Only one thing is counted, and nothing breaks a tie.
    rule: like.end.winner
    predict: winners
    choices: [Ana, Ben, Cho, [Ana, Ben]]
    by: Ana
    do: next_phase
    expect: {winners: [Ana, Ben], friends: {Ana: 3, Ben: 3, Cho: 1}, fans: {Ben: 1}}
outro: The most Friends wins, and a tie is shared. Leftover Fans are worth nothing, so spend them.
