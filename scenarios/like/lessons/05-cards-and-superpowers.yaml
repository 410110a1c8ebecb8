game: like
title: Cards and Superpowers
intro: Posts, Profiles and when to play them.
minutes: 2
about:
  - like.cards.any-time
  - like.cards.post
  - like.cards.profile
  - like.cards.superpower
  - like.declare.aloud
players: [Ana, Ben, Cho]
packs: [practice]
given:
  phase: discussion
  round: 3
  troll: Ana
  fans: {Ana: 3, Ben: 3, Cho: 2}
  profiles: {Ana: Early Riser, Ben: Cheerleader, Cho: Pen Pal}
  hands: {Cho: [Front Page Feature, Quiet Achiever, Borrowed Joke]}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}

  - say: >-
      You play a card by saying its name aloud, and need not wait for a turn. Cho, who is only
      watching, holds our practice card Front Page Feature. Play it.
    hint: The table has to know what is happening.
    assumes: {}
    rule: like.declare.aloud
    match: [by, do, card]
    label: Cho names it and lays it down
    by: Cho
    do: play
    card: Front Page Feature
    expect: {history: 1}
    try:
      - {label: Cho lays it down without a word, by: Cho, do: play, expect: {illegal: like.declare.aloud}}

  - say: >-
      That was a Post: it acts at once, then goes to the History. Cho's other Post, Borrowed Joke,
      takes a Fan from a player. Which move is not allowed?
    hint: Where is each of those cards now?
    assumes: {hands: {Cho: 2}}
    rule: like.cards.post
    label: Cho plays Front Page Feature
    feedback: A Post is played once, and that one is in the History.
    by: Cho
    do: play
    card: Front Page Feature
    expect: {illegal: like.cards.any-time}
    try:
      - {label: Cho plays Borrowed Joke on Ana, by: Cho, do: play, card: Borrowed Joke, target: Ana,
         feedback: "Borrowed Joke is still in Cho's hand, so she may play it."}
      - {label: Cho plays Borrowed Joke on Ben, by: Cho, do: play, card: Borrowed Joke, target: Ben,
         feedback: "Borrowed Joke is still in Cho's hand, so she may play it."}

  - say: >-
      A Profile stays face up, and gives its owner a Superpower, used by announcing it.
      Our practice Cheerleader adds a Like to its owner's Fans on a Wall. Use it.
    hint: Look at who has which Profile.
    assumes: {}
    label: Ben announces Cheerleader
    by: Ben
    do: activate
    card: Cheerleader
    expect: {tag_wall: {likes: 2}, profiles: {Ben: Cheerleader}}
    try:
      - {label: Ana announces Cheerleader, by: Ana, do: activate, card: Cheerleader, expect: {illegal: like.cards.superpower}}
  - {by: Cho, do: play, card: Quiet Achiever, expect: {profiles: {Cho: Quiet Achiever}}}

  - say: >-
      You have one Profile at a time. Cho had Pen Pal, and has just played another Profile from
      her hand. Which Superpower can she use?
    hint: One of the two has gone to the History.
    assumes: {profiles: {Cho: Quiet Achiever}}
    rule: like.cards.profile
    label: Quiet Achiever's
    by: Cho
    do: activate
    card: Quiet Achiever
    try:
      - {label: Pen Pal's, by: Cho, do: activate, card: Pen Pal, target: Ana, expect: {illegal: like.cards.superpower},
         feedback: "Pen Pal went to the History when Cho played her new Profile."}
learned:
  - say: Play a card by saying its name, at any moment except New Friends.
    mentions: [like.cards.any-time, like.friends.no-cards, like.declare.aloud]
  - say: A Post acts once, and goes to the History.
    mentions: [like.cards.post]
  - say: A Profile stays face up and gives you a Superpower. A new one replaces the old.
    mentions: [like.cards.profile, like.cards.superpower]
outro: >-
  Our practice cards are made up, so read the real ones as they turn up.
