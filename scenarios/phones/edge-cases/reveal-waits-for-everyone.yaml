game: phones
title: Phones turn over once, after everyone has responded once
about: [phones.round.reveal]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Ben, do: respond, expect: {illegal: phones.round.reveal}}
  - {do: reveal, expect: {illegal: phones.round.reveal, waiting_for: [Cho]}}
  - {by: Ana, do: pick, target: Ben, expect: {illegal: phones.round.reveal}}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {cites: phones.round.reveal}}
  - {by: Cho, do: sit_out, expect: {illegal: phones.round.reveal}}
expect: {phase: decide, face_up: [Ben, Cho], turn: Ana}
