game: like
title: Nothing from a Discussion, and no purchase, happens during Update
about: [like.round.order]
players: [Ana, Ben, Cho]
given: {fans: {Ana: 3, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: like.round.order}}
  - {by: Ana, do: launch, likes: 1, expect: {illegal: like.round.order}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, expect: {illegal: like.round.order}}
  - {by: Ana, do: whats_up, expect: {illegal: like.discussion.whats-up}}
  - {by: Ana, do: countdown, expect: {illegal: like.countdown.once}}
  - {by: Ana, do: buy, expect: {illegal: like.round.order}}
  - {by: Ana, do: draw}
expect: {phase: update, tagged: null, fans: {Ana: 3, Ben: 1, Cho: 1}}
