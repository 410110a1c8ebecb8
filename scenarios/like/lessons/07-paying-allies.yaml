game: like
title: Paying Allies
intro: What you may promise, and who gets what.
minutes: 2
about:
  - like.alliance.reward-limit
  - like.alliance.conditional
  - like.alliance.own-fans
  - like.alliance.binding
  - like.payout.winners
players: [Ana, Ben, Cho, Dev]
given:
  phase: discussion
  round: 4
  troll: Ana
  fans: {Ana: 7, Ben: 4, Cho: 3, Dev: 2}
steps:
  - {by: Ana, do: challenge, target: Ben, losers: 2}
  - {by: Ben, do: launch, likes: 3}

  - say: >-
      Ana wants Cho's help, and has 5 Fans to spare. But a reward's Fans come only from the rival's
      Wall, never from your own. Which offer is not allowed?
    hint: Count the Fans on the Tag Wall.
    assumes: {fans: {Ana: 5}}
    label: A reward of 4 Fans
    by: Ana
    do: ally
    helper: Cho
    fans: 2
    reward: 4
    expect: {illegal: like.alliance.reward-limit}
    try:
      - {label: A reward of 3 Fans, by: Ana, do: ally, helper: Cho, likes: 2, reward: 3,
         feedback: "Ben's Wall holds that many, so Ana may promise them all."}
      - {label: A reward of 1 Fan, by: Ana, do: ally, helper: Cho, likes: 2, reward: 1,
         feedback: "Ben's Wall holds more than that, so Ana may promise it."}
  - {by: Ana, do: ally, helper: Cho, likes: 2, reward: 2, expect: {rewards: {Cho: 2}}}

  - say: >-
      Cho joined for 2 Fans, and no Fan can be promised twice. A reward may have a condition,
      though, such as the rival Launching more. Dev wants 2 as well. Which of these can Ana offer?
    hint: How many of Ben's 3 Fans are still unpromised?
    assumes: {rewards: {Cho: 2}, tag_wall: {likes: 3, losers: 0}}
    rule: like.alliance.conditional
    match: [by, do, reward, bonus]
    label: "1, and 1 more if Ben raises"
    by: Ana
    do: ally
    helper: Dev
    likes: 2
    reward: 1
    bonus: 1
    expect: {tag_wall: {likes: 3}}
    try:
      - {label: "2, whatever Ben does", by: Ana, do: ally, helper: Dev, fans: 2, reward: 2, expect: {illegal: like.alliance.reward-limit}}
      - {label: "2, and 1 more if Ben raises", by: Ana, do: ally, helper: Dev, fans: 2, reward: 2, bonus: 1, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ben, do: launch, losers: 1, expect: {rewards: {Cho: 2, Dev: 2}}}
  - {by: Ana, do: whats_up}

  - say: >-
      Ben raised, and is about to give in. Allies still own what they Launched, so they keep it in
      separate groups. Ana would love to skip the rewards.
      How many Fans will Cho have in all?
    hint: Add the Fan she kept, her group on the Wall, and whatever Ana cannot refuse her.
    assumes: {tag_wall: {likes: 3, losers: 1}}
    rule: like.alliance.binding
    predict: fans
    of: Cho
    choices: [2, 3, 4, 5, 7]
    by: Ben
    do: nothin
    expect: {discussion_winner: Ana, fans: {Ana: 7, Cho: 5, Dev: 4}}
learned:
  - say: Promise only Fans that are on the rival's Wall, and never the same Fan twice.
    mentions: [like.alliance.reward-limit]
  - say: A reward may have a condition, such as the rival Launching more.
    mentions: [like.alliance.conditional]
  - say: Winning Allies get their own Fans back, and must be paid. The main player keeps the rest.
    mentions: [like.alliance.binding, like.payout.winners]
outro: >-
  Like's FAQ adds that a reward may be a card from your hand, or anything else.
