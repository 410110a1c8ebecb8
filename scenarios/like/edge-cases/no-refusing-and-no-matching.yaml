game: like
title: The Tagged User must Launch, but 1 Fan answers 4
about: [like.challenge.accept]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 4, Ben: 4}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 4}
  - {by: Ben, do: launch, likes: 0, expect: {illegal: like.challenge.accept}}
  - {by: Ben, do: nothin, expect: {illegal: like.challenge.accept}}
  - {by: Ben, do: launch, likes: 1, expect: {cites: like.challenge.accept, basis: rulebook}}
expect: {state: discussion.raising, fans: {Ben: 3}, tag_wall: {likes: 1, losers: 0}}
