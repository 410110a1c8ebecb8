format: 1
game: like
name: Spare the poorest
rules:
  - id: spare-the-poorest
    text: Nobody may Challenge a player who has fewer Fans than everyone else.
    forbid: challenge
    when: [all(p.fans > target.fans if p != target)]
