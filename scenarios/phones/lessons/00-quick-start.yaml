game: phones
title: Quick start
intro: The goal, and all four kinds of card.
minutes: 2
about:
  - phones.round.draw
  - phones.like.respond
  - phones.like.judge
  - phones.influencer.next
  - phones.upgrade.together
  - phones.upgrade.carry
  - phones.download.winner
  - phones.unfollow.order
  - phones.unfollow.last-two
players: [Ana, Ben, Cho]
packs: [practice]
steps:
  - say: >-
      Win a round, keep its card; the first to {cards_to_win:card} wins the game. The round's
      leader, the Influencer, draws. You move for everyone.
    hint: Look for the Influencer's badge.
    assumes: {}
    label: Ana draws
    by: Ana
    do: draw
    text: Find the animal that looks most like it has a plan.
    expect: {challenge: like}
    try:
      - {label: Ben draws, by: Ben, do: draw, expect: {illegal: phones.round.draw}}

  - say: >-
      On a Like card, the others respond with something on their phones, and the Influencer
      judges. Which is not allowed?
    hint: A judge does not compete.
    assumes: {challenge: like}
    label: Ana responds
    by: Ana
    do: respond
    expect: {illegal: phones.like.respond}
    try:
      - {label: Ben responds, by: Ben, do: respond,
         feedback: "Ben is not the Influencer, so may respond."}
      - {label: Cho responds, by: Cho, do: respond,
         feedback: "Cho is not the Influencer, so may respond."}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}

  - say: Ana is about to pick Cho's scheming goose. Then her role moves clockwise. Who is Influencer next?
    hint: Only the seating matters.
    assumes: {challenge: like}
    rule: phones.influencer.next
    predict: influencer
    by: Ana
    do: pick
    target: Cho
    expect: {cards: {Cho: 1}, influencer: Ben}
  - {by: Ben, do: draw, text: Line up your screens to make a rainbow., expect: {challenge: upgrade}}

  - say: You all do an Upgrade together; it is a bonus for the next round's winner. Who scores now?
    hint: Was this a contest?
    assumes: {}
    label: Nobody
    do: complete
    expect: {upgrades: 1}
    try:
      - {label: Ben's favourite, by: Ben, do: pick, target: Cho, expect: {illegal: phones.upgrade.together}}
  - {by: Cho, do: draw, text: The highest battery percentage wins., expect: {challenge: download}}
  - {by: Cho, do: respond}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {do: reveal}

  - say: >-
      A Download is a lightning round: everyone [influencer_plays: |but the Influencer ]responds
      quickly, and facts decide. Ben's battery is fullest. How many cards will he have?
    hint: Something is still waiting from last round.
    assumes: {challenge: download, upgrades: 1}
    rule: phones.upgrade.carry
    predict: cards
    of: Ben
    choices: [0, 1, 2, 3]
    do: award
    target: Ben
    expect: {cards: {Ben: 2}}
  - {by: Ana, do: draw, text: Find the grumpiest-looking bird., expect: {challenge: unfollow}}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}

  - say: >-
      On an Unfollow everyone [influencer_plays: |but the Influencer ]plays. Then, from the
      Influencer's left, you take turns to knock out a phone, saying “Unfollow”. Who starts?
    hint: To the left means clockwise.
    assumes: {challenge: unfollow}
    rule: phones.unfollow.order
    predict: turn
    do: reveal
    expect: {turn: Ben}
  - {by: Ben, do: unfollow, target: Cho, expect: {turn: Cho}}
  - {by: Cho, do: pick, target: Ana}
expect: {cards: {Ana: 1, Ben: 2, Cho: 1}}
learned:
  - say: >-
      The Influencer draws a card. Win its round to keep it; the first to {cards_to_win:card} wins.
    mentions: [phones.round.draw, phones.round.winner, phones.goal]
  - say: The Influencer judges a Like, facts decide a Download, and an Unfollow knocks phones out.
    mentions: [phones.like.judge, phones.download.winner, phones.unfollow.order]
  - say: Everyone does an Upgrade together, and the next round's winner gets it as a bonus.
    mentions: [phones.upgrade.together, phones.upgrade.carry, upgrade_goes_to]
outro: >-
  Someone who is out picks between the last two phones. To start a game, whoever got a text
  most recently is the Influencer.
