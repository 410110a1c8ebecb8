game: pig
title: Quick start
intro: Rolling, holding, and what a 1 costs.
minutes: 1
about: [pig.turn, pig.roll, pig.one, pig.hold]
players: [Ana, Ben]
steps:
  - say: The first to {goal:point} wins. It is Ana's turn, and you move for everyone.
    hint: A turn starts with a roll.
    by: Ana
    do: roll
    die: 5
    try:
      - {by: Ana, do: hold, expect: {illegal: pig.hold}}
      - {by: Ben, do: roll, expect: {illegal: pig.turn}}
  - {by: Ana, do: roll, die: 4}

  - say: Ana has 9 points at risk. Keep them safe.
    by: Ana
    do: hold
    goal: {score: {Ana: 9}}
    try:
      - {by: Ana, do: roll, die: 2}
  - {by: Ben, do: roll, die: 6}

  - say: Ben has 6 points at risk, and is about to roll a 1. What will his score be?
    predict: score
    of: Ben
    choices: [0, 1, 6, 7]
    by: Ben
    do: roll
    die: 1
outro: Roll for more, or hold for safety. That is the whole game.
