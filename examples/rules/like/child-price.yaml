format: 1
game: like
name: Children's price
rules:
  - id: child-price
    text: A child pays 2 Fans for a Friend.
    set: friend_cost
    to: 2
    when: [player.role = child]
