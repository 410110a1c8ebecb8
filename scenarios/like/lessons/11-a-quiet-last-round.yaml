game: like
title: A quiet last round
intro: No Challenge, a free Fan and a timer.
minutes: 2
about:
  - like.round.order
  - like.round.next-troll
  - like.discussion.optional
  - like.web.help
  - like.web.infinite
  - like.timer
players: [Ana, Ben, Cho]
given:
  phase: keyboard
  round: 6
  troll: Ana
  fans: {Ana: 1, Ben: 5, Cho: 0}
  friends: {Ana: 2, Ben: 1, Cho: 1}
steps:
  - say: >-
      Ana's round is over, and she is about to hand on both Walls. Ben is rich, and Cho has nothing.
      Who is the next Troll?
    hint: Fans decided only the very first Troll.
    assumes: {}
    predict: troll
    by: Ana
    do: pass_keyboard
    expect: {troll: Ben}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}

  - say: >-
      The Troll announces each phase in turn: Update, Discussion, New Friends, Help from the Web,
      and passing the Keyboard. Everyone has drawn. What now?
    hint: Check both the speaker and the order.
    assumes: {}
    label: Ben announces the Discussion
    by: Ben
    do: next_phase
    to: discussion
    try:
      - {label: Ana announces the Discussion, by: Ana, do: next_phase, to: discussion, expect: {illegal: like.round.order}}
      - {label: Ben announces Help from the Web, by: Ben, do: next_phase, to: help, expect: {illegal: like.round.order}}

  - say: Ben would rather not risk his Fans this round. Which of these may he do?
    hint: A Challenge is the Troll's right. Is it a duty?
    assumes: {}
    rule: like.discussion.optional
    label: Go on without a Challenge
    by: Ben
    do: next_phase
    to: new_friends
    expect: {phase: new_friends}
    try:
      - {label: "Challenge Ana, Launching 0 Fans", by: Ben, do: challenge, target: Ana, expect: {illegal: like.challenge.launch}}
      - {label: Let Ana Challenge in his place, by: Ana, do: challenge, target: Ben, fans: 1, expect: {illegal: like.challenge.once}}
  - {by: Ben, do: next_phase}

  - say: >-
      [who_may_buy: Nobody Launched, so nobody could buy|Nobody bought a Friend]. Now comes Help
      from the Web, which never runs dry: if the tokens do, use anything else. Who gets a free
      Fan?
    hint: It is a safety net, not an income.
    mentions: like.friends.eligible
    assumes: {}
    label: Cho
    by: Cho
    do: take_fan
    expect: {fans: {Cho: 1}}
    try:
      - {label: Ana, by: Ana, do: take_fan, expect: {illegal: like.web.help}}
      - {label: Ben, by: Ben, do: take_fan, expect: {illegal: like.web.help}}
  - {by: Ben, do: next_phase}
  - {do: timer_ends}

  - say: >-
      For a quick game, set a timer: [timer_minutes: 30 minutes, or 45 with 6 or more
      players|{timer_minutes:minute}]. The round in which it rings is the last. It has just rung,
      and Ben is about to close this round. Who wins?
    hint: The clock changes when the game ends, not what is counted.
    assumes: {last_round: true}
    rule: like.timer
    predict: winners
    choices: [Ana, Ben, Cho, Nobody]
    by: Ben
    do: pass_keyboard
    expect: {winners: [Ana]}
learned:
  - say: >-
      A Troll may skip the Challenge[who_may_buy: , but then nobody can buy Friends|, and at your
      table may still buy].
    mentions: [like.discussion.optional, like.friends.eligible]
  - say: Only a player with no Fans takes a free one from the Web.
    mentions: [like.web.help]
  - say: With a timer, the round in which it rings is the last, and the most Friends wins.
    mentions: [like.timer]
