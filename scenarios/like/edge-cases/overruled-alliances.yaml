game: like
title: The table lets an Ally raise, be promised too much, and help both sides
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {do: overrule, move: {by: Ana, do: ally, helper: Cho, likes: 1, reward: 2, bonus: 1, condition: Ben sighs, if_met: 1}, expect: {rewards: {Cho: 2}}}
  - {do: overrule, move: {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1, bonus: 1}, expect: {rewards: {Cho: 3}, keyboard: {likes: 3}}}
  - {do: overrule, move: {by: Cho, do: launch, losers: 2}, expect: {keyboard: {likes: 3, losers: 2}, fans: {Cho: 0}}}
  - {do: overrule, move: {by: Ana, do: ally, helper: Ben, likes: 1}, expect: {illegal: like.round.order}}
  - {do: overrule, move: {by: Ben, do: ally, helper: Ben, losers: 1, reward: 1}, expect: {tag_wall: {losers: 2}, rewards: {Ben: 0, Cho: 4}}}
  - {do: overrule, move: {by: Ben, do: launch, losers: 4}, expect: {rewards: {Cho: 5}, tag_wall: {losers: 6}}}
  - {by: Ana, do: countdown}
  - {do: countdown_zero, expect: {fans: {Ana: 4, Ben: 0, Cho: 9}}}
  - {do: settle, helper: Cho, met: true, expect: {fans: {Ana: 3, Cho: 10}}}
