game: like
title: The table lets illegal moves stand, and play goes on from there
about: [overrule]
players: [Ana, Ben, Cho]
given: {fans: {Ana: 2, Ben: 1, Cho: 3}, hands: {Cho: 0}}
steps:
  - {do: overrule, move: {by: Ben, do: draw, count: 3}, expect: {ruling: overrule, hands: {Ben: 5}}}
  - {by: Cho, do: draw, expect: {illegal: like.update.draw}}
  - {by: Ana, do: draw}
  - {do: overrule, move: {by: Cho, do: launch, likes: 1}, expect: {illegal: like.launch.raise}}
  - {do: overrule, move: {by: Ben, do: challenge, target: Ben, likes: 1}, expect: {illegal: like.round.order}}
  - do: overrule
    move: {by: Ben, do: challenge, target: Ana, likes: 2}
    expect: {phase: discussion, troll: Ben, fans: {Ben: 0}, keyboard: {likes: 2}}
  - {by: Ana, do: launch, losers: 1}
  - do: overrule
    move: {by: Cho, do: launch, likes: 1}
    side: Ana
    expect: {tag_wall: {likes: 1, losers: 1}}
  - do: overrule
    move: {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
    expect: {keyboard: {likes: 3}, tag_wall: {likes: 1, losers: 1}, fans: {Cho: 1}}
  - {do: overrule, move: {by: Cho, do: play}, expect: {hands: {Cho: 0}, history: 1}}
  - {do: overrule, move: {by: Ben, do: next_phase}, expect: {phase: new_friends}}
expect: {discussion_winner: Ben, fans: {Ana: 1, Ben: 3, Cho: 3}}
