format: 1
game: like
name: Rising prices
rules:
  - id: rising-price
    text: A Friend costs 3 Fans, plus 1 for each Friend that the buyer has.
    set: friend_cost
    to: 3 + player.friends
