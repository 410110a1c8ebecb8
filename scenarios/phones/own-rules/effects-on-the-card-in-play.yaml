game: phones
title: A card can be won or thrown out only while it is in play, and a rule can name the winners
players: [Ana, Ben, Cho]
rules:
  - {id: grab, text: Grab the card., call: Grab, effects: [{do: win_card}]}
  - {id: bin, text: Bin the card., call: Bin, effects: [{do: throw_out}]}
  - {id: quit, text: Whoever quits lets the others win., call: Quit, effects: [{do: win, who: others}]}
steps:
  - {by: Ben, do: call, rule: bin, expect: {phase: draw}}
  - {by: Ana, do: draw, type: like}
  - {by: Ben, do: call, rule: grab, expect: {cards: {Ben: 0}}}
  - {by: Ben, do: call, rule: quit, expect: {winners: [Ana, Cho]}}
