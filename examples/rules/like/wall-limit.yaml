format: 1
game: like
name: Five on a Wall
rules:
  - id: wall-limit
    text: Nobody has more than 5 of their own Fans on a Wall.
    forbid: [challenge, launch, ally]
    when: [launcher.wall + count > 5]
