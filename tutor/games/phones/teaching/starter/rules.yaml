# An example to replace with your own. tutor.ui.house_rules("phones") is an editor for this file.
game: phones
name: Our table
options:
  cards_to_win: 3
