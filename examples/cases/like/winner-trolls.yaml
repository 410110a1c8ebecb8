game: like
title: The winner is next; with no Discussion the Keyboard goes left
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 3}
steps:
  - {by: Ana, do: challenge, target: Cho, losers: 1}
  - {by: Cho, do: launch, likes: 1}
  - {by: Cho, do: whats_up}
  - {by: Ana, do: nothin}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard, target: Ben, expect: {illegal: like.round.next-troll, basis: house_rule}}
  - {by: Ana, do: pass_keyboard, expect: {troll: Cho, cites: house.winner-trolls}}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: draw}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: next_phase}
  - {by: Cho, do: pass_keyboard, expect: {troll: Ana, basis: rulebook}}
