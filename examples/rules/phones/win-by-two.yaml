format: 1
game: phones
name: Win by two
rules:
  - id: win-by-two
    text: A winner needs 5 cards, and 2 more than anyone else.
    set: cards_to_win
    to: max(5, most(p.cards if p != player) + 2)
