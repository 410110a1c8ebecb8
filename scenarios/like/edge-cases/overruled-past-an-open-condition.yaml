game: like
title: The table moves on without settling a worded condition
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: agree, with: Ben, fans: 1}
  - {do: overrule, move: {by: Cho, do: challenge, target: Ben, likes: 1}, expect: {troll: Cho}}
  - {by: Cho, do: ally, helper: Ana, likes: 1, condition: Ben sighs, if_met: 1}
  - {by: Ben, do: launch, losers: 1}
  - {do: overrule, move: {by: Cho, do: next_phase, to: last_call}, expect: {phase: last_call, discussion_winner: Cho}}
  - {by: Cho, do: next_phase, expect: {illegal: like.alliance.binding}}
  - {do: overrule, move: {by: Cho, do: next_phase}, expect: {phase: new_friends}}
  - {by: Cho, do: next_phase}
