format: 1
game: phones
name: Everyone votes
rules:
  - id: vote
    text: After a Like's reveal, everyone votes once for another player's response.
    call: Vote
    offer: must
    when: [phase = decide, challenge = like, target.face_up, target != by, times_this_round = 0]
    effects:
      - {do: add, counter: votes, who: target}
  # Where one phone is up, its owner has nobody to vote for.
  - id: vote.count
    text: When all have voted, the most votes wins.
    after: call
    each: player
    when:
      - phase = decide
      - sum(p.counters.votes) >= players - count(p.face_up and phones_up = 1)
      - all(player.counters.votes > p.counters.votes if p != player)
    effects: [{do: win_card, who: player}]
  - id: vote.tie
    text: The Influencer picks only once all have voted, and only among those tied for the most votes.
    forbid: pick
    when:
      - challenge = like
      - >-
        sum(p.counters.votes) < players - count(p.face_up and phones_up = 1)
        or target.counters.votes < most(p.counters.votes)
  - id: vote.reset
    text: Votes last for one card.
    after: draw
    when: [any(p.counters.votes > 0)]
    effects: [{do: reset, counter: votes, who: everyone}]
