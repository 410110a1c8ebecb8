game: like
title: A stripped Tagged User who gets a Fan back owes the Launch again
about: [like.challenge.accept, stripped]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: play, card: Copycat, effects: [{do: steal_fans, from: Ben}]}
  - {by: Ana, do: countdown, expect: {ruling: stripped}}
  - {by: Ben, do: play, card: Comeback, effects: [{do: gain_fans}], expect: {state: discussion.tagged}}
  - {by: Ana, do: whats_up, expect: {illegal: like.challenge.accept}}
  - {by: Ben, do: launch, likes: 1}
expect: {fans: {Ana: 1, Ben: 0}, launched: [Ana, Ben]}
