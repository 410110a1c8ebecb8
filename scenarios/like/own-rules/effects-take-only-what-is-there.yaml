game: like
title: Effects on Walls, Friends and the flow of play do no more than they can
players: [Ana, Ben, Cho]
packs:
  - name: Made up
    cards:
      - name: Moody
        kind: profile
        text: In a Discussion, turn 2 of your Likes into Losers.
        only_when: [exists(you.side)]
        effects: [{do: turn_likes, count: 2}]
rules:
  - {id: turn, text: Turn 5 Losers., call: Turn, effects: [{do: turn_losers, count: 5}]}
  - {id: back, text: Take back 5 Losers., call: Back, effects: [{do: take_back_losers, count: 5}]}
  - {id: risk, text: Flip a Like again., call: Risk, effects: [{do: flip_likes}]}
  - {id: luck, text: Flip 2 for Fans., call: Luck, effects: [{do: flip_for_fans, count: 2}]}
  - {id: woo, text: Take 2 Friends., call: Woo, effects: [{do: steal_friends, from: target, count: 2}]}
  - {id: duck, text: Move the Tag., call: Duck, effects: [{do: move_tag, who: target}]}
  - {id: more, text: Challenge again., call: More, effects: [{do: challenge_again}]}
  - id: tax
    text: Each other player with a Fan pays one.
    call: Tax
    effects: [{do: lose_fans, who: others, when: [player.fans > 0]}, {do: subtract, counter: taxes}]
given: {phase: discussion, fans: {Ana: 4, Ben: 3}, friends: {Ben: 1}, profiles: {Ana: Moody}}
steps:
  - {by: Ana, do: activate, expect: {illegal: like.cards.superpower}}
  - {by: Ana, do: challenge, target: Ben, likes: 1, losers: 2}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: call, rule: turn, expect: {keyboard: {likes: 3, losers: 0}}}
  - {by: Ana, do: activate, expect: {keyboard: {likes: 1, losers: 2}}}
  - {by: Ana, do: call, rule: back, expect: {keyboard: {likes: 1, losers: 0}, fans: {Ana: 3}}}
  - {by: Ana, do: call, rule: risk, flipped: [0], expect: {keyboard: {likes: 0, losers: 1}}}
  - {by: Ana, do: call, rule: luck, flipped: [1], expect: {fans: {Ana: 4}}}
  - {by: Ana, do: call, rule: woo, target: Ben, expect: {friends: {Ana: 1, Ben: 0}}}
  - {by: Ben, do: call, rule: duck, target: Cho, expect: {tagged: Ben}}
  - {by: Ana, do: call, rule: more, expect: {state: discussion.raising}}
  - {by: Ana, do: call, rule: tax, expect: {fans: {Ana: 4, Ben: 1, Cho: 0}, counters: {taxes: 0}}}
