game: like
title: Until the Troll Challenges, there is nothing to join, raise or end
about: [like.challenge.launch]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 2, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: launch, likes: 1, expect: {illegal: like.challenge.launch}}
  - {by: Ana, do: ally, helper: Cho, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Ana, do: whats_up, expect: {illegal: like.discussion.whats-up}}
  - {by: Ana, do: countdown, expect: {illegal: like.countdown.once}}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: next_phase, expect: {illegal: like.round.order}}
expect: {state: discussion.tagged, fans: {Ana: 1, Ben: 1, Cho: 1}}
