# Examples to replace with your own. tutor.ui.house_rules("like") is an editor for this file.
game: like
name: Our table
options:
  friend_cost: 2
rules:
  - id: small-launches
    text: At most 3 Fans a Launch.
    forbid: [challenge, launch, ally]
    when: count > 3
