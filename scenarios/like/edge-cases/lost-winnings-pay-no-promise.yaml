game: like
title: Winnings that a card has taken away pay no Agreement, but an Ally's reward is safe
about: [like.alliance.conditional, cards-after-payout]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: agree, with: Ben, fans: 1}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 2}
  - {by: Ana, do: ally, helper: Cho, likes: 1, condition: Ben sighs, if_met: 1}
  - {by: Ana, do: countdown}
  - {do: countdown_zero}
  - {by: Ben, do: play, effects: [{do: lose_fans, who: Ana, count: 5}]}
  - {do: settle, helper: Cho, met: true, expect: {fans: {Ana: 0, Cho: 4}}}
  - {by: Ana, do: honor, with: Ben, fans: 1, expect: {illegal: like.agreement.rewards}}
