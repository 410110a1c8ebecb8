game: like
title: A Tagged User who gets a Fan back owes the Launch again
about: [like.challenge.accept, stripped]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}, hands: {Cho: 4}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ana, do: activate, effects: [{do: lose_fans, who: Ben}], expect: {state: discussion.raising}}
  - {by: Cho, do: play, effects: [{do: gain_fans, who: Ben}], expect: {state: discussion.tagged}}
  - {by: Ana, do: activate, effects: [{do: lose_fans, who: Ben}]}
  - {by: Ana, do: whats_up}
  - {by: Cho, do: play, effects: [{do: gain_fans, who: Ben}], expect: {state: discussion.tagged}}
  - {by: Ana, do: activate, effects: [{do: lose_fans, who: Ben}]}
  - {by: Ana, do: countdown}
  - {by: Ana, do: whats_up}
  - {by: Cho, do: play, effects: [{do: gain_fans, who: Ben}], expect: {state: discussion.tagged}}
  - {by: Ana, do: whats_up, expect: {illegal: like.challenge.accept}}
