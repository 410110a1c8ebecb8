format: 1
game: like
name: Red against blue
rules:
  - id: teams
    text: Players of the red team, or of the blue, may not Challenge each other.
    forbid: challenge
    when: [by.role = red and target.role = red or by.role = blue and target.role = blue]
  - id: teams.goal
    text: No number of Friends ends the game for one player alone.
    set: friends_to_end
    to: 999
  - id: teams.win
    text: After New Friends, a team with 6 Friends between them wins.
    after: new_friends_ends
    each: player
    when:
      - >-
        player.role = red and sum(p.friends if p.role = red) >= 6
        or player.role = blue and sum(p.friends if p.role = blue) >= 6
    effects: [{do: win, who: player}]
