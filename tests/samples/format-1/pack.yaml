format: 1
game: like
name: Home-made cards
note: Made up for this test.
cards:
  - {name: Juggler, kind: profile, beside: true, uses_per_round: 2, effects: [{do: draw_cards}]}
  - {name: Pickpocket, kind: post, copies: 2, text: Take 2 Fans., effects: [{do: steal_fans, from: target, count: 2}]}
