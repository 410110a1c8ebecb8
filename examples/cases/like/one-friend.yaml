game: like
title: Neither two at once nor one by one, and again next round
players: [Ana, Ben, Cho]
house_rules: {who_may_buy: anyone}
given: {phase: new_friends, fans: 9}
steps:
  - {by: Ana, do: buy, count: 2, expect: {illegal: house.one-friend}}
  - {by: Ana, do: buy}
  - {by: Ana, do: buy, expect: {illegal: house.one-friend}}
  - {by: Ben, do: buy}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: next_phase}
  - {by: Ben, do: next_phase}
  - {by: Ana, do: buy, expect: {friends: {Ana: 2}}}
