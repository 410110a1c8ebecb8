game: like
title: Superpowers that act by themselves
intro: Some need no announcing, so read the Profiles on the table.
minutes: 2
about:
  - like.cards.superpower
  - like.cards.profile
players: [Ana, Ben, Cho, Dev]
packs: [practice]
given:
  phase: discussion
  round: 4
  troll: Ana
  fans: {Ana: 4, Ben: 1, Cho: 3, Dev: 3}
  profiles: {Ana: Bargain Hunter, Ben: Private Account, Cho: Good Sport, Dev: Quiet Achiever}
  hands: {Ben: [Early Riser, null]}
steps:
  - say: >-
      Some Superpowers hold for as long as their Profile is in play. Ben has our practice card
      Private Account: “Nobody may Challenge you.” He has announced nothing. Which move is not
      allowed?
    hint: Look at who has which Profile.
    assumes: {profiles: {Ben: Private Account}}
    rule: like.cards.superpower
    label: Ana Challenges Ben
    by: Ana
    do: challenge
    target: Ben
    likes: 1
    expect: {illegal: like.cards.superpower}
    try:
      - {label: Ana Challenges Cho, by: Ana, do: challenge, target: Cho, likes: 1,
         feedback: "Private Account protects only its owner, Ben."}
      - {label: Ana Challenges Dev, by: Ana, do: challenge, target: Dev, likes: 1,
         feedback: "Private Account protects only its owner, Ben."}
  - {by: Ana, do: challenge, target: Cho, likes: 1}
  - {by: Cho, do: launch, losers: 1}
  - {by: Ana, do: whats_up}

  - say: >-
      Others wait for something to happen. Cho has our Good Sport: “When you lose a Discussion
      as a main player, gain a Fan.” She has 2 Fans off the Wall, is behind, and answers
      “Nothin”. How many will she have?
    hint: She loses the Fan on the Wall. What does her Profile do then?
    assumes: {fans: {Cho: 2}, profiles: {Cho: Good Sport}}
    rule: like.cards.superpower
    predict: fans
    of: Cho
    choices:
      - {value: 2, feedback: "Good Sport acts without being announced."}
      - 3
      - {value: 4, feedback: "The Fan on the Wall is still lost."}
    by: Cho
    do: nothin
    expect: {discussion_winner: Ana, fans: {Cho: 3}}
  - {by: Ben, do: play, card: Early Riser, expect: {profiles: {Ben: Early Riser}}}

  - say: >-
      Ben has just played a new Profile, so Private Account is in the History and protects him
      no more. Of the Superpowers still in play, which has to be announced to do anything?
    hint: Two of them act by themselves.
    assumes: {profiles: {Ben: Early Riser, Dev: Quiet Achiever}}
    rule: like.cards.superpower
    label: "Quiet Achiever: gain a Fan"
    by: Dev
    do: activate
    card: Quiet Achiever
    try:
      - {label: "Good Sport: gain a Fan when you lose", by: Cho, do: activate, card: Good Sport,
         expect: {illegal: like.cards.superpower}}
      - {label: "Bargain Hunter: Friends cost you less", by: Ana, do: activate, card: Bargain Hunter,
         expect: {illegal: like.cards.superpower}}
  - {by: Ana, do: next_phase}

  - say: >-
      A Superpower can also change one of the game's numbers. A Friend costs 3 Fans, but Ana's
      Bargain Hunter says: “A Friend costs you 1 Fan less.” She has 5 Fans, and buys one
      Friend. How many are left?
    hint: Work out Ana's own price first.
    assumes: {fans: {Ana: 5}, profiles: {Ana: Bargain Hunter}}
    mentions: [friend_cost, like.friends.cost]
    rule: like.cards.superpower
    predict: fans
    of: Ana
    choices:
      - {value: 2, feedback: "That is the usual price. Ana pays 1 Fan less."}
      - 3
      - 4
    by: Ana
    do: buy
    expect: {fans: {Ana: 3}, friends: {Ana: 1}}
learned:
  - say: Some Superpowers are announced. Others act by themselves, as their card says.
    mentions: [like.cards.superpower]
  - say: Such a Superpower may forbid a move, follow one, or change a number for its owner.
    mentions: [like.cards.superpower]
  - say: It stops as soon as its Profile leaves play.
    mentions: [like.cards.profile]
outro: >-
  These cards are made up. With the real ones, read every Profile on the table before you Challenge or buy.
