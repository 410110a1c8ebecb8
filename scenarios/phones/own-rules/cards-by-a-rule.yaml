game: phones
title: Both waivers, and cards gained and lost
players: [Ana, Ben, Cho]
rules:
  - {id: judge-plays, text: The Influencer may respond too., waive: phones.like.respond}
  - {id: early, text: A Download need not wait., waive: phones.round.reveal, when: [challenge = download]}
  - {id: double, text: A Download is worth 2., after: card_won, when: [challenge = download], effects: [{do: gain_cards, who: winner}]}
  - {id: streak, text: A second win running costs the Influencer 3 cards., after: card_won, when: [winner = last_winner], effects: [{do: lose_cards, who: influencer, count: 3}]}
given: {cards: {Ana: 2, Ben: 1}}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {do: reveal, expect: {illegal: phones.round.reveal}}
  - {by: Cho, do: respond}
  - {by: Ana, do: respond, expect: {basis: house_rule}}
  - {do: reveal}
  - {by: Ana, do: pick, target: Cho, expect: {basis: rulebook, cards: {Ana: 2, Cho: 1}}}
  - {by: Ben, do: draw, type: download}
  - {by: Cho, do: respond}
  - {do: reveal, expect: {cites: [house.early], face_up: [Cho]}}
  - {do: award, target: Cho, expect: {cards: {Ben: 0, Cho: 3}}}
  - {by: Cho, do: draw, type: download}
  - {by: Cho, do: hold}
  - {do: award, round: 3, target: Cho, expect: {phase: over, winners: [Cho], cards: {Cho: 5}}}
