format: 1
game: like
name: The winner is the Troll
rules:
  - id: winner-trolls
    text: A Discussion's winner is the next Troll.
    after: discussion_ends
    effects: [{do: next_troll, who: winner}]
