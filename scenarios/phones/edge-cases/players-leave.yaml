game: phones
title: A leaver's turn and held Download pass to the left
about: [leaving]
players: [Ana, Ben, Cho, Dev, Eli, Fay]
house_rules: {influencer_plays: false}
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {do: leave, target: Ben, expect: {ruling: leaving, influencer: Cho}}
  - {by: Cho, do: draw, type: unfollow}
  - {do: leave, target: Cho, expect: {illegal: phones.players}}
  - {by: Dev, do: sit_out}
  - {by: Eli, do: respond}
  - {by: Fay, do: respond}
  - {by: Ana, do: respond}
  - {do: reveal, expect: {turn: Dev}}
  - {do: leave, target: Ana, expect: {illegal: phones.players}}
  - {do: leave, target: Dev, expect: {turn: Eli}}
  - {by: Eli, do: unfollow, target: Ana}
  - {do: leave, target: Ana, expect: {face_up: [Eli, Fay], turn: Cho}}
  - {do: leave, target: Cho, expect: {illegal: phones.players}}
  - {do: award, round: 1, target: Cho, expect: {cards: {Cho: 1}}}
