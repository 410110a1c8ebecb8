format: 1
game: phones
name: A veto each
rules:
  - id: veto
    text: Once a game, before the reveal, each player may throw out the card in play.
    call: Veto
    offer: may
    when: [phase = respond, times_this_game = 0]
    effects: [{do: throw_out}]
