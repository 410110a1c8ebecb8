game: phones
title: The most votes wins at once, and the Influencer breaks only a tie
players: [Ana, Ben, Cho, Dev]
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Ana, do: call, rule: vote, target: Ben, expect: {illegal: house.vote}}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {by: Ben, do: call, rule: vote, target: Ben, expect: {illegal: house.vote}}
  - {by: Ben, do: call, rule: vote, target: Ana, expect: {illegal: house.vote}}
  - {by: Ben, do: call, rule: vote, target: Cho}
  - {by: Ben, do: call, rule: vote, target: Dev, expect: {illegal: house.vote}}
  - {by: Ana, do: pick, target: Cho, expect: {illegal: house.vote.tie}}
  - {by: Cho, do: call, rule: vote, target: Ben}
  - {by: Dev, do: call, rule: vote, target: Ben}
  - {by: Ana, do: call, rule: vote, target: Cho, expect: {phase: decide}}
  - {by: Ana, do: pick, target: Dev, expect: {illegal: house.vote.tie}}
  - {by: Ana, do: pick, target: Ben}
  - {by: Ben, do: draw, type: like, expect: {counters: {votes: 0}}}
  - {by: Ana, do: sit_out}
  - {by: Cho, do: sit_out}
  - {by: Dev, do: respond}
  - {do: reveal}
  - {by: Ana, do: call, rule: vote, target: Dev}
  - {by: Ben, do: call, rule: vote, target: Dev}
  - {by: Cho, do: call, rule: vote, target: Dev}
expect: {cards: {Ben: 1, Dev: 1}, influencer: Cho, round: 3}
