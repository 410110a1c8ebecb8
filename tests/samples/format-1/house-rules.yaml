format: 1
game: like
name: Library night
options: {friend_cost: 2, ties_go_to: tagged}
rulings:
  - {id: spills, text: Whoever knocks over a Wall re-flips nothing; the table agrees what it showed.}
  - {id: whisper, text: The Countdown is whispered., amends: like.countdown.once}
