game: like
title: Who spoke first?
intro: When two things happen at once.
minutes: 2
about:
  - like.declare.order
  - like.declare.atomic
  - like.discussion.declared
players: [Ana, Ben, Cho]
packs: [practice]
given:
  phase: discussion
  round: 4
  troll: Ana
  fans: {Ana: 1, Ben: 4, Cho: 1}
  hands:
    Ana: [Comments Closed, Borrowed Joke]
    Ben: [Awkward Typo, Awkward Typo]
steps:
  - say: >-
      Saying a move aloud declares it, and a declared part in a Discussion cannot be taken away.
      Ana is about to Challenge Ben with her only Fan. Ben will at once name a practice card
      that would cost her a Fan. Who ends up Tagged?
    hint: Did Ana have a Fan when she spoke?
    assumes: {fans: {Ana: 1}}
    rule: like.discussion.declared
    predict: tagged
    choices: [Ben, Nobody]
    do: queue
    moves:
      - {by: Ana, do: challenge, target: Ben, likes: 1}
      - {by: Ben, do: play, card: Awkward Typo, target: Ana}
    expect: {tagged: Ben, keyboard: {likes: 1}}
  - {by: Ben, do: launch, losers: 1, expect: {fans: {Cho: 1}}}

  - say: >-
      Moves happen in the order declared. Cho has 1 Fan. Ana's practice card would steal it,
      and Ben's would send it to the Web. Which order gets Ana the Fan?
    hint: A later move works on whatever the earlier one left.
    assumes: {fans: {Ana: 0, Cho: 1}}
    rule: like.declare.order
    goal: {fans: {Ana: 1}}
    match: [do]
    label: "Ana speaks, then Ben"
    do: queue
    moves:
      - {by: Ana, do: play, card: Borrowed Joke, target: Cho}
      - {by: Ben, do: play, card: Awkward Typo, target: Cho}
    try:
      - label: "Ben speaks, then Ana"
        feedback: Ben's card would act first and send the Fan to the Web, leaving Ana nothing to steal.
        do: queue
        moves:
          - {by: Ben, do: play, card: Awkward Typo, target: Cho}
          - {by: Ana, do: play, card: Borrowed Joke, target: Cho}

  - say: >-
      Ben trails 0 to 1, and is about to declare a Launch of 3 Fans, all of them Likes. After the
      first lands, Ana will name our practice card that ends the Discussion. Who wins?
    hint: Can a card cut into something that was declared before it?
    assumes: {keyboard: {likes: 1}, tag_wall: {likes: 0}}
    rule: like.declare.atomic
    predict: discussion_winner
    do: queue
    moves:
      - {by: Ben, do: launch, likes: 3}
      - {by: Ana, do: play, card: Comments Closed}
    expect: {discussion_winner: Ben}
learned:
  - say: Moves happen in the order in which they are said aloud.
    mentions: [like.declare.order]
  - say: Once you have declared your part in a Discussion, no card can keep you out.
    mentions: [like.discussion.declared]
  - say: All the Fans of a declared Launch land before a later card acts.
    mentions: [like.declare.atomic]
outro: >-
  “Now we are Allies!” has priority; [alliance_priority: by our ruling, not the book's, that counts
  only when two players speak at once|at your table, it goes ahead of anything that has not yet
  taken effect].
