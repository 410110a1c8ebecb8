game: phones
title: Four first rounds
intro: Like, Upgrade, Unfollow and Download.
players: [Ana, Ben, Cho, Dev]
steps:
  - say: >-
      Win rounds to collect cards; the first to 5 wins. Ana got the latest text message, so she is
      the first Influencer. You move for the whole table. Try the wrong moves too.
    label: Ana draws a card
    by: Ana
    do: draw
    text: Find the animal that looks most like it has a plan.
    expect: {challenge: like}
    try:
      - {label: Ben draws a card, by: Ben, do: draw, expect: {illegal: phones.round.draw}}

  - say: On a Like card the Influencer is the judge. The others find a response and put their phones face down.
    label: Ben responds
    by: Ben
    do: respond
    try:
      - {label: Ana responds, by: Ana, do: respond, expect: {illegal: phones.like.respond}}
      - {label: Ben sits this one out, by: Ben, do: sit_out}
  - {by: Cho, do: respond}

  - say: Ben and Cho are ready, and Dev is still searching. What happens next?
    label: Wait for Dev to respond
    by: Dev
    do: respond
    try:
      - {label: Turn the phones over now, do: reveal, expect: {illegal: phones.round.reveal}}
      - {label: "Ana picks Ben, who was fastest", by: Ana, do: pick, target: Ben, expect: {illegal: phones.round.reveal}}
  - {do: reveal}

  - say: Dev was the slowest, but Ana loves his scheming goose. Who decides?
    label: Ana picks Dev
    by: Ana
    do: pick
    target: Dev
    expect: {cards: {Dev: 1}, influencer: Ben}
    try:
      - {label: Cho picks Ben, by: Cho, do: pick, target: Ben, expect: {illegal: phones.like.judge}}
      - {label: Ana picks herself, by: Ana, do: pick, target: Ana, expect: {illegal: phones.like.judge}}
  - {by: Ben, do: draw, text: Line up your screens to make a rainbow., expect: {challenge: upgrade}}

  - say: An Upgrade is something that the whole table does together. Cho's part was the best. How does it end?
    label: Everyone finishes, and nobody wins
    do: complete
    expect: {upgrades: 1}
    try:
      - {label: Ben picks Cho as the winner, by: Ben, do: pick, target: Cho, expect: {illegal: phones.upgrade.together}}
  - {by: Cho, do: draw, text: Find the grumpiest-looking bird., expect: {challenge: unfollow}}

  - say: The Upgrade waits for this round's winner. On an Unfollow card everybody responds. Even Cho, the Influencer?
    label: Yes, Cho responds
    by: Cho
    do: respond
    try:
      - {label: "No, Cho just picks a winner", by: Cho, do: pick, target: Ana, expect: {illegal: phones.round.reveal}}
  - {by: Dev, do: respond}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {do: reveal}

  - say: Now each player in turn puts one phone face down, starting on the Influencer's left. The seats run clockwise.
    label: Dev unfollows Ana
    by: Dev
    do: unfollow
    target: Ana
    try:
      - {label: Cho unfollows Ana, by: Cho, do: unfollow, target: Ana, expect: {illegal: phones.unfollow.order}}
      - {label: Dev unfollows himself, by: Dev, do: unfollow, target: Dev}

  - say: Ana sits next, but her phone is down. Whose turn is it?
    label: "Still Ana's: she unfollows Dev"
    by: Ana
    do: unfollow
    target: Dev
    expect: {face_up: [Ben, Cho]}
    try:
      - {label: "Ben's: he unfollows Dev", by: Ben, do: unfollow, target: Dev, expect: {illegal: phones.unfollow.order}}

  - say: >-
      The last two are not unfollowed. Someone who is out picks between them, and gives the
      winner the card and the waiting Upgrade.
    label: Dev picks Ben
    by: Dev
    do: pick
    target: Ben
    expect: {cards: {Ben: 2}, upgrades: 0}
    try:
      - {label: Ben unfollows Cho, by: Ben, do: unfollow, target: Cho, expect: {illegal: phones.unfollow.last-two}}
      - {label: "Cho, the Influencer, picks herself", by: Cho, do: pick, target: Cho, expect: {illegal: phones.unfollow.last-two}}
  - {by: Dev, do: draw, text: The highest battery percentage wins., expect: {challenge: download}}
  - {by: Dev, do: respond}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}

  - say: Ben scored the card and the Upgrade. Now a Download, which needs no judge. Ana has 91%, and nobody has more.
    label: The card goes to Ana
    do: award
    target: Ana
    try:
      - {label: "Dev, the Influencer, picks Cho", by: Dev, do: pick, target: Cho, expect: {illegal: phones.download.winner}}
expect: {round: 5, influencer: Ana, cards: {Ana: 1, Ben: 2, Cho: 0, Dev: 1}}
outro: >-
  You have played all four kinds of card. One more thing: when a Download takes a while,
  its Influencer holds it and you carry on until someone wins it.
