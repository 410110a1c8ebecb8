game: like
title: A draw, a hand limit, a reward and a starting Launch, each set for some players
players: [Ana, Ben, Mia]
roles: {Mia: child}
rules:
  - {id: start, text: A child Launches 6 at setup., set: starting_fans, to: 6, when: [player.role = child]}
  - {id: draw, text: A child draws 2 more., set: cards_drawn, to: usual + 2, when: [player.role = child]}
  - {id: hand, text: The Troll holds at most 3 cards., set: hand_limit, to: 3, when: [player = troll]}
  - {id: reward, text: A reward may be 1 more than the Wall holds., set: reward_limit, to: usual + 1}
steps:
  - {by: Mia, do: setup_launch, likes: 4, expect: {illegal: house.start}}
  - {by: Mia, do: setup_launch, likes: 6, expect: {basis: house_rule}}
  - {by: Ben, do: setup_launch, likes: 4, expect: {basis: rulebook}}
  - {by: Ana, do: setup_launch, likes: 3, losers: 1}
  - {by: Ana, do: draw, expect: {hands: {Ana: 3}, cites: house.hand}}
  - {by: Ben, do: draw, expect: {hands: {Ben: 3}}}
  - {by: Mia, do: discard}
  - {by: Mia, do: draw, count: 1, expect: {illegal: house.draw}}
  - {by: Mia, do: play, effects: [{do: draw_cards, count: 2}]}
  - {by: Mia, do: draw, expect: {hands: {Mia: 4}}}
  - {by: Ana, do: next_phase}
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Mia, likes: 1, reward: 3, expect: {illegal: like.alliance.reward-limit}}
  - {by: Ana, do: ally, helper: Mia, likes: 1, reward: 2, expect: {cites: house.reward}}
