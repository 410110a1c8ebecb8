game: phones
title: How we play
intro: A shorter game, and what stays private.
minutes: 1
players: [Ana, Ben, Cho]
# It is played under house-rules.yaml, and a mark in braces shows a number from there.
steps:
  - say: Welcome! At our table the first to **{cards_to_win:card}** wins.
  - say: Ana is the Influencer. Start the round.
    label: Ana draws
    feedback: Read it out so that everyone hears.
    by: Ana
    do: draw
    type: like
    try:
      - {label: Ben draws, by: Ben, do: draw, expect: {illegal: true}, feedback: Look for the badge.}
  - say: May you scroll through someone else's phone?
    answers:
      - {label: Never, right: true, feedback: Look only at what they show you.}
      - {label: If you are the Influencer, feedback: Not even then.}
outro: That is all that is different here.
