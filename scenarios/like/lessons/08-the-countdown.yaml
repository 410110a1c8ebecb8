game: like
title: The Countdown
intro: How to end a slow Discussion.
minutes: 2
about:
  - like.countdown.once
  - like.countdown.break
  - like.countdown.zero
  - like.discussion.result
players: [Ana, Ben, Cho]
packs: [practice]
given:
  phase: discussion
  round: 4
  troll: Ana
  fans: {Ana: 3, Ben: 3, Cho: 2}
  profiles: {Ana: Nitpicker, Ben: Quiet Achiever, Cho: Early Riser}
  hands: {Ben: [Perfect Caption, null]}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 2}
  - {by: Ben, do: launch, losers: 1}

  - say: >-
      Ben is dithering. Once in a Discussion, each main player may start a Countdown of
      {countdown_seconds:second}, and at zero it is over. Hurry him up.
    hint: Who is in this Discussion?
    assumes: {}
    label: Ana starts a Countdown
    by: Ana
    do: countdown
    try:
      - {label: Cho starts a Countdown, by: Cho, do: countdown, expect: {illegal: like.countdown.once}}

  - say: >-
      Ana is counting, and Ben needs time. Things may still happen during a Countdown, but only a
      card from someone's hand breaks it. All three moves are legal. Which stops the count?
    hint: His Profile is already on the table.
    assumes: {countdown: Ana}
    rule: like.countdown.break
    goal: {countdown: null}
    match: [by, do]
    label: Ben plays a Post
    by: Ben
    do: play
    card: Perfect Caption
    expect: {countdown: null, tag_wall: {likes: 1}}
    try:
      - {label: Ben Launches a Fan, by: Ben, do: launch, likes: 1, expect: {countdown: Ana},
         feedback: "A Launch is not a card, so the count would run on."}
      - {label: Ben uses his Superpower, by: Ben, do: activate, expect: {countdown: Ana},
         feedback: "A Superpower is not a card from Ben's hand, so the count would run on."}

  - say: >-
      Our practice card put Ben ahead, 1 Like to 0. [broken_countdown: Ana's Countdown is used up;
      that is our ruling, not the book's|At your table, Ana may start her Countdown again]. Can
      anyone still start one?
    hint: Each main player has their own.
    assumes: {keyboard: {likes: 0}, tag_wall: {likes: 1}, countdown: null}
    match: [do]
    label: Ben can
    by: Ben
    do: countdown
    expect: {keyboard: {likes: 0}, tag_wall: {likes: 1}}
    try:
      - {label: Cho can, by: Cho, do: countdown, expect: {illegal: like.countdown.once}}
  - {by: Ana, do: activate, target: Ben, expect: {countdown: Ben, keyboard: {likes: 0}, tag_wall: {likes: 0}}}

  - say: >-
      The book forbids taking Fans off a Wall, but Ana's practice Superpower, which we made up,
      removed Ben's Like anyway. The count ran on, and is about to reach zero with no Like on either
      Wall. Who wins the Discussion?
    hint: No Likes against no Likes is a tie like any other.
    assumes: {keyboard: {likes: 0}, tag_wall: {likes: 0}, countdown: Ben, history: 1}
    rule: like.discussion.result
    predict: discussion_winner
    choices: [Ana, Ben, Nobody]
    do: countdown_zero
learned:
  - say: >-
      Each main player has [broken_countdown: one|a] Countdown of {countdown_seconds:second}. At
      zero, the Discussion ends.
    mentions: [like.countdown.once, like.countdown.zero]
  - say: Only a card stops the count. A Launch, an Alliance or a Superpower does not.
    mentions: [like.countdown.break]
  - say: >-
      [ties_go_to: The Troll|The Tagged User] wins a tie, even with no Likes at all.
    mentions: [like.discussion.result]
outro: >-
  By our ruling, not the book's, a Launch declared before zero still counts.
