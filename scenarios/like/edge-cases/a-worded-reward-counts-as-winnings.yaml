game: like
title: A worded reward pays what was promised, and the Ally may pass it on by Agreement
about: [like.alliance.conditional, worded-condition]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Cho, do: agree, with: Ben, fans: 1}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 3}
  - {by: Ana, do: ally, helper: Cho, likes: 1, condition: Ben sighs, if_met: 1}
  - {by: Ana, do: countdown}
  - {do: countdown_zero}
  - {do: settle, helper: Cho, met: true, expect: {fans: {Ana: 5, Cho: 4}}}
  - {by: Cho, do: honor, with: Ben, fans: 1}
expect: {fans: {Ana: 5, Ben: 1, Cho: 3}}
