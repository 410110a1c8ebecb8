format: 1
game: phones
name: First out
rules:
  - id: first-out
    text: The first player to be Unfollowed in a round takes a sip.
    after: unfollow
    when: [all(p.times_this_round = 0)]
    effects: [{do: add, counter: sips, who: target}]
