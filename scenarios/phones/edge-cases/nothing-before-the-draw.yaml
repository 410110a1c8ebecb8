game: phones
title: Until a card is drawn there is nothing to answer, judge or hold
about: [phones.round.draw]
players: [Ana, Ben, Cho]
steps:
  - {by: Ben, do: respond, expect: {illegal: phones.round.draw}}
  - {do: reveal, expect: {illegal: phones.round.draw}}
  - {by: Ana, do: pick, target: Ben, expect: {illegal: phones.round.draw}}
  - {by: Ben, do: unfollow, target: Cho, expect: {illegal: phones.round.draw}}
  - {do: award, target: Ben, expect: {illegal: phones.round.draw}}
  - {by: Ana, do: hold, expect: {illegal: phones.download.pending}}
  - {do: complete, expect: {illegal: phones.round.draw}}
  - {by: Ana, do: draw, type: download}
expect: {phase: respond, waiting_for: [Ana, Ben, Cho]}
