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
given:
  phase: setup
  profiles: {Ana: Magpie, Ben: Cheerleader, Cho: Nitpicker, Dev: Pen Pal}
  hands: {Cho: [Sleepy Otter Clip, null]}
steps:
  - say: >-
      Set out the 2 Walls and the 25 Friends. The 30 Fans stay in the box, which is the Web.
      Everyone starts by Launching 4 of them. Begin.
    hint: It is the same number for everyone.
    label: Ana Launches 4 Fans
    by: Ana
    do: setup_launch
    likes: 3
    losers: 1
    expect: {fans: {Ana: 3}}
    try:
      - {label: Ana Launches 2 Fans, by: Ana, do: setup_launch, fans: 2, expect: {illegal: like.setup.fans}}
      - {label: Ben Launches 5 Fans, by: Ben, do: setup_launch, fans: 5, expect: {illegal: like.setup.fans}}

  - say: >-
      A Fan lands green, a Like, or orange, a Loser. At setup, and only then, Losers go back
      to the Web. Ben flips 1 Like and 3 Losers. How many Fans does he start with?
    hint: Which side up does a Fan have to land to stay?
    predict: fans
    of: Ben
    choices: [0, 1, 3, 4]
    by: Ben
    do: setup_launch
    likes: 1
    losers: 3
    expect: {fans: {Ben: 1}}
  - {by: Cho, do: setup_launch, losers: 4}

  - say: Nobody starts with nothing, so a Launch without a single Like is done over. Which move is not allowed?
    hint: Bad luck is not enough. Who already has a Fan?
    label: Ben Launches 4 again
    by: Ben
    do: setup_launch
    fans: 4
    expect: {illegal: like.setup.relaunch}
    try:
      - {label: Cho Launches 4 again, by: Cho, do: setup_launch, likes: 2, losers: 2}
      - {label: Dev Launches his 4, by: Dev, do: setup_launch, likes: 4}
  - {by: Cho, do: setup_launch, likes: 2, losers: 2}

  - say: >-
      The poorest player takes both Walls and is the first Troll; toss a coin if there is a tie.
      Dev is about to flip 4 Likes. Who will be the Troll?
    hint: Compare everyone's Fans once Dev has his.
    rule: like.setup.troll
    predict: troll
    by: Dev
    do: setup_launch
    likes: 4
    expect: {troll: Ben, hands: {Ana: 2, Ben: 2, Cho: 2, Dev: 2}}

  - say: >-
      Everyone is also dealt a Profile, a face-up character card (never a Double Profile), and a
      secret hand of 2 cards. Cho plays one of hers at once. How many cards are left in her hand?
    hint: What lies face up is not in her hand.
    rule: like.setup.hand
    predict: hands
    of: Cho
    choices: [0, 1, 2, 3]
    by: Cho
    do: play
    card: Sleepy Otter Clip
    expect: {hands: {Cho: 1}}

  - say: >-
      Hands come from one shuffled deck: 65 single-use cards called Posts, and whichever of the
      19 Profiles were not dealt. Ben, the Troll, draws first. How many cards will he then hold?
    hint: The Troll draws 2 cards a round, and the others 1.
    predict: hands
    of: Ben
    by: Ben
    do: draw
    expect: {hands: {Ben: 4}}
outro: The game seats 3 to 8. With 7 or 8 players, Launch 3 Fans each at setup instead of 4.
outro_mentions: starting_fans
