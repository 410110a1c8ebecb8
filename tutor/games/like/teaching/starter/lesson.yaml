game: like
title: How we play
intro: Cheaper Friends, and who tidies up.
minutes: 1
players: [Ana, Ben, Cho]
# It is played under house-rules.yaml, and a mark in braces shows a number from there.
given: {phase: new_friends, fans: {Ana: 6, Ben: 0}, launched: [Ana, Ben]}
steps:
  - say: Welcome! At our table a Friend costs **{friend_cost:Fan}**.
  - say: Ana and Ben both Launched this round. Who can buy a Friend?
    label: Ana buys a Friend
    feedback: Our games are shorter this way.
    by: Ana
    do: buy
    try:
      - {label: Ben buys a Friend, by: Ben, do: buy, expect: {illegal: true}, feedback: Count his Fans.}
  - say: Who puts the game away?
    answers:
      - {label: The winner, right: true, feedback: That is the price of fame.}
      - {label: The host, feedback: The host has done enough.}
outro: That is all that is different here.
