game: like
title: The table lets a Discussion be closed by the wrong player, or too soon
about: [overrule]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 3, Cho: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {do: overrule, move: {do: first_troll}, expect: {illegal: like.round.order}}
  - {do: overrule, move: {by: Cho, do: countdown}, expect: {state: discussion.countdown, countdown: Cho}}
  - {do: overrule, move: {by: Ben, do: whats_up}, expect: {must_answer: [Ana]}}
  - {do: overrule, move: {by: Cho, do: whats_up}, expect: {must_answer: [Ben]}}
  - {by: Ben, do: launch, likes: 2}
  - {do: overrule, move: {by: Ana, do: whats_up}, expect: {must_answer: [Ben]}}
  - {do: overrule, move: {by: Cho, do: nothin}, expect: {discussion_winner: Ben, fans: {Ana: 2, Ben: 4}}}
  - {do: overrule, move: {by: Cho, do: challenge, target: Ana, likes: 4}, expect: {troll: Cho, fans: {Cho: 0}, keyboard: {likes: 4}}}
  - {do: overrule, move: {do: countdown_zero}, expect: {discussion_winner: Cho, fans: {Cho: 4}}}
  - {do: overrule, move: {do: settle, helper: Ana, met: true}, expect: {fans: {Ana: 2}}}
