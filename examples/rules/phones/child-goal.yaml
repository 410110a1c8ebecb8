format: 1
game: phones
name: Children win at 3
rules:
  - id: child-goal
    text: A child wins at 3 cards.
    set: cards_to_win
    to: 3
    when: [player.role = child]
