game: like
title: Setting up
intro: From the box to the first Troll.
minutes: 3
about:
  - like.components
  - like.players
  - like.setup.profile
  - like.setup.hand
  - like.setup.fans
  - like.launch.flip
  - like.setup.relaunch
  - like.setup.troll
players: [Ana, Ben, Cho, Dev]
packs: [practice]
follows: {losers: starting_fans}
given:
  phase: setup
  profiles: {Ana: Magpie, Ben: Cheerleader, Cho: Nitpicker, Dev: Pen Pal}
  hands: {Cho: [Sleepy Otter Clip, null]}
steps:
  - say: >-
      Set out the 2 Walls and the 25 Friends. The 30 Fans stay in the box, which is the Web.
      Everyone starts by Launching {starting_fans:Fan}: flip each like a coin, or drop them from
      between your hands. Begin.
    hint: It is the same number for everyone.
    assumes: {}
    match: [do]
    label: "Ana Launches {starting_fans:Fan}"
    by: Ana
    do: setup_launch
    likes: 2
    losers: 2
    expect: {fans: {Ana: 2}}
    try:
      - {label: Dev Launches just 1 Fan, by: Dev, do: setup_launch, fans: 1, expect: {illegal: like.setup.fans}}
      - {label: Ben Launches all 30, by: Ben, do: setup_launch, fans: 30, expect: {illegal: like.setup.fans}}

  - say: >-
      A Fan lands green, a Like, or orange, a Loser. At setup, Losers go back to the Web. Ben is
      about to flip 1 Like and [starting_fans: 3|otherwise only] Losers. How many Fans will he
      start with?
    hint: Which side up does a Fan have to land to stay?
    assumes: {}
    predict: fans
    of: Ben
    choices: [0, 1, 3, 4]
    by: Ben
    do: setup_launch
    likes: 1
    losers: 3
    expect: {fans: {Ben: 1}}
  - {by: Cho, do: setup_launch, losers: 4}

  - say: >-
      Cho flipped only Losers. The book has such a Launch done over; by our ruling, as often as it
      takes. Which move is not allowed?
    hint: Bad luck is not enough. Who already has a Fan?
    assumes: {fans: {Cho: 0}}
    label: Ben Launches again
    by: Ben
    do: setup_launch
    likes: 2
    losers: 2
    expect: {illegal: like.setup.relaunch}
    try:
      - {label: Cho Launches again, by: Cho, do: setup_launch, likes: 2, losers: 2,
         feedback: "Cho flipped no Like, so she has another go."}
      - {label: Dev makes his first Launch, by: Dev, do: setup_launch, likes: 2, losers: 2,
         feedback: "Dev has not Launched yet, and everyone must."}
  - {by: Cho, do: setup_launch, likes: 2, losers: 2}

  - say: >-
      The poorest player takes both Walls and is the first Troll; break a tie with a coin toss,
      for instance. Dev is about to flip 2 Likes. Who will be the Troll?
    hint: Compare everyone's Fans once Dev has his.
    assumes: {}
    rule: like.setup.troll
    predict: troll
    by: Dev
    do: setup_launch
    likes: 2
    losers: 2
    expect: {troll: Ben, fans: {Dev: 2}}

  - say: >-
      Before Launching, everyone was dealt a face-up Profile (never a Double Profile), read its
      title and Superpower aloud, and drew a secret hand of 2 cards. Cho is about to play one. How
      many cards will be left in her hand?
    hint: What lies face up is not in her hand.
    assumes: {hands: {Cho: 2}}
    rule: like.setup.hand
    predict: hands
    of: Cho
    choices: [0, 1, 2, 3]
    by: Cho
    do: play
    card: Sleepy Otter Clip
    expect: {hands: {Cho: 1}}

  - say: >-
      Hands come from one shuffled deck: 65 single-use cards called Posts, and whichever of the 19
      Profiles were not dealt. Ben, the Troll, is about to draw. How many cards will he then hold?
    hint: The Troll draws 2 cards a round, and the others 1.
    assumes: {troll: Ben, hands: {Ben: 2}}
    predict: hands
    of: Ben
    choices: [2, 3, 4, 5]
    by: Ben
    do: draw
    expect: {hands: {Ben: 4}}
learned:
  - say: >-
      [starting_fans: Everyone Launches 4 Fans (3, with 7 or 8 players)|Everyone Launches
      {starting_fans:Fan}] and keeps the Likes. With no Like, Launch again.
    mentions: [like.setup.fans, like.setup.relaunch]
  - say: Whoever has the fewest Fans is the first Troll.
    mentions: [like.setup.troll]
  - say: Everyone starts with a face-up Profile and 2 secret cards.
    mentions: [like.setup.profile, like.setup.hand]
outro: >-
  The publisher lists the game for 3 to 8 players. [late_arrival: By Like's FAQ, a latecomer starts
  with a new round, on the Troll's right|At your table, a latecomer may sit down at any time].
