game: like
title: The table lets a gift of Fans or cards stand
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 3}, hands: {Ana: 0, Cho: 4}}
steps:
  - {do: overrule, move: {by: Ana, do: honor, with: Cho, fans: 2, cards: 1}, expect: {fans: {Ana: 0, Cho: 2}, hands: {Ana: 0, Cho: 5}}}
  - {by: Ben, do: agree, with: Ana, fans: 3, cards: 1}
  - {do: overrule, move: {by: Ben, do: honor, with: Ana, fans: 1}, expect: {fans: {Ana: 1, Ben: 2}}}
  - {by: Ana, do: challenge, target: Ben, losers: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ben, do: countdown}
  - {do: countdown_zero}
  - {by: Ana, do: honor, with: Cho, expect: {illegal: like.agreement.rewards}}
  - {by: Ben, do: honor, with: Ana, fans: 3, expect: {illegal: like.fans.no-trade}}
  - {by: Ben, do: honor, with: Ana, fans: 1, cards: 1}
  - {do: overrule, move: {by: Ben, do: honor, with: Ana, fans: 2, cards: 1}, expect: {fans: {Ana: 3, Ben: 0}, hands: {Ana: 2, Ben: 0}}}
  - {by: Ana, do: next_phase}
