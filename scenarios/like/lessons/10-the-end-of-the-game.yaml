game: like
title: The end of the game
intro: The last Friend, and who wins.
minutes: 1
about:
  - like.goal
  - like.end.trigger
  - like.end.winner
players: [Ana, Ben, Cho, Dev, Eli, Fay, Gus]
follows: {friends: friends_to_end}
given:
  phase: new_friends
  round: 8
  troll: Ana
  launched: [Ana, Ben]
  fans: {Ana: 3, Ben: 7, Cho: 12, Dev: 1, Eli: 2, Fay: 1, Gus: 2}
  friends: {Ana: 2, Ben: 1, Cho: 1, Dev: 1, Eli: 0, Fay: 1, Gus: 0}
steps:
  - say: >-
      The game ends immediately when someone
      has bought [friends_to_end: a fourth Friend, or a third with 7 or 8
      players|{friends_to_end:Friend}]. Only Ana and Ben Launched this round. Which purchase
      brings on the end?
    hint: Count the seats, then the Friends.
    mentions: timer_only
    assumes: {friends: {Ana: 2}}
    rule: like.end.trigger
    goal: {friends: {Ana: 3}}
    label: Ana buys 1 Friend
    by: Ana
    do: buy
    try:
      - {label: Ben buys 1 Friend, by: Ben, do: buy, expect: {friends: {Ben: 2}},
         feedback: "That would leave Ben short of the Friends that end the game."}
      - {label: Cho buys 1 Friend, by: Cho, do: buy, expect: {illegal: like.friends.eligible}}

  - say: >-
      Ana has her {friends_to_end:Friend}. By our ruling, not the book's, the others
      may still finish buying. Ben has 7 Fans. Draw level with her.
    hint: How many Friends is he short, and what do they cost?
    mentions: end_check
    assumes: {friends: {Ana: 3}, fans: {Ben: 7}}
    rule: like.friends.cost
    goal: {friends: {Ben: 3}}
    label: Ben buys 2 Friends
    by: Ben
    do: buy
    count: 2
    try:
      - {label: Ben buys 3 Friends, by: Ben, do: buy, count: 3, expect: {illegal: like.friends.cost}}
      - {label: Ben buys 1 Friend, by: Ben, do: buy}

  - say: >-
      Ana is about to close the buying. She reached {friends_to_end:Friend} first, Ben has as many,
      and Cho has a heap of Fans. Who will have won the game?
    hint: Only one thing is counted, and nothing breaks a tie.
    assumes: {friends: {Ana: 3, Ben: 3}, fans: {Cho: 12}}
    rule: like.end.winner
    predict: winners
    choices: [Ana, Ben, Cho, [Ana, Ben], Nobody]
    by: Ana
    do: next_phase
    expect: {winners: [Ana, Ben], friends: {Ana: 3, Ben: 3, Cho: 1}}
learned:
  - say: >-
      Buying [friends_to_end: a fourth Friend (a third, with 7 or 8 players)|{friends_to_end:Friend}
      in all] ends the game[end_check: , once the others have finished buying| at once].
    mentions: [like.end.trigger, timer_only]
  - say: The most Friends wins, and a tie is shared.
    mentions: [like.end.winner]
  - say: Leftover Fans are worth nothing, so spend them.
    mentions: [like.goal]
