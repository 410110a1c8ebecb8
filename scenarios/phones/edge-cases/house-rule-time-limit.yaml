game: phones
title: A time limit changes no verdict, so a player who runs out of time sits out
about: [phones.time-limit]
players: [Ana, Ben, Cho]
house_rules: {time_limit: 90}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond, expect: {basis: rulebook}}
  - {do: reveal, expect: {illegal: phones.round.reveal}}
  - {by: Cho, do: sit_out}
  - {do: reveal}
expect: {phase: decide, face_up: [Ben]}
