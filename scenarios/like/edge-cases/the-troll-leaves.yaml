game: like
title: When the Troll leaves, nobody gains or loses a turn
about: [leaving]
players: [Ana, Ben, Cho, Dev, Eli, Fay]
given: {phase: discussion, troll: Ana, fans: 3}
steps:
  - {do: leave, target: Ana, expect: {troll: Ben}}
  - {by: Ben, do: challenge, target: Eli, likes: 2}
  - {by: Eli, do: launch, losers: 1}
  - {by: Ben, do: agree, with: Dev, fans: 1}
  - {do: leave, target: Eli, expect: {illegal: like.players}}
  - {do: leave, target: Dev, expect: {tagged: Eli, keyboard: {likes: 2}}}
  - {by: Ben, do: whats_up}
  - {by: Eli, do: nothin}
  - {do: leave, target: Ben, expect: {troll: Fay, fans: {Cho: 3, Eli: 2, Fay: 3}}}
  - {by: Fay, do: next_phase}
  - {by: Fay, do: next_phase}
  - {by: Fay, do: next_phase}
  - {by: Fay, do: pass_keyboard, expect: {troll: Cho}}
