game: phones
title: A rule for a card that is won comes before the goal, and the last winner is known when the round ends
players: [Ana, Ben, Cho]
rules:
  - {id: earn-it, text: A Like card cannot win the game., after: card_won, when: [challenge = like, winner.cards >= 5], effects: [{do: lose_cards, who: winner}]}
  - {id: double, text: A Download is worth 2., after: card_won, when: [challenge = download], effects: [{do: gain_cards, who: winner}]}
  - {id: winner-draws, text: The winner draws next., after: round_ends, effects: [{do: draw_next, who: last_winner}]}
given: {cards: {Cho: 4}}
steps:
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {do: reveal}
  - {by: Ana, do: pick, target: Cho, expect: {cards: {Cho: 4}, influencer: Cho}}
  - {by: Cho, do: draw, type: download}
  - {by: Cho, do: hold}
  - {do: award, round: 2, target: Cho, expect: {cards: {Cho: 6}, winners: [Cho]}}
