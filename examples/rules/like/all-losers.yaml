format: 1
game: like
name: All Losers
rules:
  - id: all-losers
    text: A Launch of two or more Fans with no Like costs a sip.
    after: [challenge, launch, ally]
    when: [count >= 2, likes = 0]
    effects: [{do: add, counter: sips, who: launcher}]
