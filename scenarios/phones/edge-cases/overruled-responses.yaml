game: phones
title: The table lets players change their minds, even after the reveal
about: [overrule]
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: sit_out}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {do: overrule, move: {by: Ben, do: respond}, expect: {state: respond.ready}}
  - {do: overrule, move: {by: Dev, do: sit_out}, expect: {state: respond.ready}}
  - {do: reveal, expect: {face_up: [Ana, Ben, Cho]}}
  - {do: overrule, move: {do: reveal}, expect: {face_up: [Ana, Ben, Cho]}}
  - {do: overrule, move: {by: Dev, do: respond}, expect: {face_up: [Ana, Ben, Cho, Dev], turn: Ben}}
  - {do: overrule, move: {by: Ana, do: sit_out}, expect: {face_up: [Ben, Cho, Dev], turn: Ben}}
  - {do: overrule, move: {by: Dev, do: unfollow, target: Ben}, expect: {state: decide.last_two, turn: Ana}}
  - {do: overrule, move: {by: Ana, do: unfollow, target: Cho}, expect: {cards: {Dev: 1}, round: 2}}
  - {by: Ben, do: draw, type: like}
  - {by: Ana, do: respond}
  - {do: overrule, move: {do: reveal}, expect: {face_up: [Ana]}}
  - {do: overrule, move: {by: Cho, do: respond}, expect: {face_up: [Ana, Cho], state: decide.like}}
  - {do: overrule, move: {by: Ana, do: sit_out}, expect: {face_up: [Cho]}}
  - {do: overrule, move: {by: Cho, do: sit_out}, expect: {round: 3, cards: {Cho: 0}}}
  - {by: Cho, do: draw, type: unfollow}
  - {by: Ana, do: sit_out}
  - {by: Ben, do: respond}
  - {do: overrule, move: {by: Dev, do: unfollow, target: Cho}, expect: {face_up: [Ben, Dev], turn: Ana}}
