game: like
title: Before the answer, the Discussion can grow but cannot be closed
about: [like.challenge.accept, before-the-answer]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 3, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: whats_up, expect: {illegal: like.challenge.accept, ruling: before-the-answer}}
  - {by: Ana, do: countdown, expect: {illegal: like.challenge.accept, ruling: before-the-answer}}
  - {by: Ana, do: launch, losers: 1, expect: {ruling: before-the-answer}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1, expect: {ruling: before-the-answer}}
  - {by: Cho, do: play, card: Cat Photo}
  # An Ally's Launch is not the answer.
  - {by: Ana, do: countdown, expect: {illegal: like.challenge.accept}}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: countdown}
expect: {countdown: Ana, keyboard: {likes: 1, losers: 1}, tag_wall: {likes: 2, losers: 0}}
