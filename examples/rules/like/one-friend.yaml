format: 1
game: like
name: One Friend a round
rules:
  - id: one-friend
    text: Nobody buys more than one Friend in a round.
    forbid: buy
    when: [count > 1 or times_this_round > 0]
