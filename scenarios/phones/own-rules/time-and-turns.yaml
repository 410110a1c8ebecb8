game: phones
title: Time runs out, nobody unfollows themselves, and last place draws next
players: [Ana, Ben, Cho, Dev]
rules:
  - {id: time, text: When time is up we reveal., call: Time is up, when: [phase = respond], effects: [{do: end_responses}]}
  - {id: not-yourself, text: Nobody unfollows themselves., forbid: unfollow, when: [target = by]}
  - {id: last-draws, text: The player with fewest cards draws next., after: round_ends, effects: [{do: draw_next, who: last_place}]}
given: {cards: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {illegal: phones.round.reveal}}
  - {by: Ben, do: call, rule: time, expect: {waiting_for: []}}
  - {do: reveal, expect: {face_up: [Ana, Ben, Cho]}}
  - {by: Ben, do: unfollow, target: Ben, expect: {illegal: house.not-yourself}}
  - {by: Ben, do: unfollow, target: Cho}
  - {by: Cho, do: pick, target: Ana, expect: {influencer: Dev, round: 2, cites: [house.last-draws]}}
