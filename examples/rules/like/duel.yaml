format: 1
game: like
name: A duel
rules:
  - id: duel
    text: Two may play.
    set: fewest_players
    to: 2
