game: like
title: A limit on a Launch, a forced Challenge, and no Tagging twice running
players: [Ana, Ben, Cho]
rules:
  - {id: three, text: At most 3 Fans a Launch., forbid: [challenge, launch, ally], when: [count > 3]}
  - {id: must, text: The Troll must Challenge if they can., forbid: next_phase, when: [possible_targets > 0]}
  - {id: no-repeat, text: Nobody is Tagged twice running., forbid: challenge, when: [target = last_tagged]}
given: {phase: discussion, fans: {Ana: 5, Ben: 5, Cho: 4}, last_tagged: Ben}
steps:
  - {by: Ana, do: next_phase, expect: {illegal: house.must, basis: house_rule}}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: house.no-repeat}}
  - {by: Ana, do: challenge, target: Cho, likes: 2, losers: 2, expect: {illegal: house.three}}
  - {by: Ana, do: challenge, target: Cho, likes: 6, expect: {illegal: like.launch.supply, cites: [house.three], basis: rulebook}}
  - {by: Ana, do: challenge, target: Cho, likes: 3, expect: {basis: rulebook}}
  - {do: queue, moves: [{by: Cho, do: launch, likes: 4}], expect: {illegal: house.three}}
  - {by: Cho, do: launch, losers: 1}
  - {by: Ana, do: whats_up}
  - {by: Cho, do: nothin}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: pass_keyboard}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Ana, do: draw}
  - {by: Ben, do: next_phase}
  - {by: Ben, do: challenge, target: Cho, likes: 1, expect: {illegal: house.no-repeat}}
  - {do: adjust, effects: [{do: lose_fans, who: Ana, count: 9}]}
  # Ana has no Fan and Cho is protected, so Ben cannot Challenge, and need not.
  - {by: Ben, do: next_phase, expect: {phase: new_friends}}
