format: 1
game: like
name: Made-up cards
note: Made up by rules-tutor, to show what a card can say. These are not the publisher's cards.
practice: true
cards:
  - name: Swap Meet
    kind: post
    text: Swap hands with another player.
    only_when: [target != you]
    effects: [{do: swap_hands, with: target}]
  - name: Sticky Fingers
    kind: post
    text: Take a card, by chance, from another player's hand.
    only_when: [target != you]
    effects: [{do: take_cards, from: target}]
  - name: Peek
    kind: post
    text: Look at another player's hand.
    only_when: [target != you]
    effects: [{do: look_at_hand, from: target}]
  - name: Second Take
    kind: post
    text: Flip again each of your Losers on a Wall.
    effects: [{do: flip_losers, count: you.wall_losers}]
  - name: Crowd Pleaser
    kind: post
    text: Gain a Fan for each Like of your own on a Wall.
    effects: [{do: gain_fans, count: you.wall_likes}]
  - name: Not Me
    kind: post
    text: Only for the Tagged User, before Launching. A player who could be Challenged is Tagged instead.
    only_when: [phase = discussion, you = tagged, exists(you.side), not answered, target.can_be_challenged]
    effects: [{do: move_tag, who: target}]
  - name: Second Wind
    kind: post
    text: Only for the Troll, after the payout. Challenge once more this round.
    only_when: [you = troll, phase = last_call, not rewards_due]
    effects: [{do: challenge_again}]
  - name: Private Account
    kind: profile
    copies: 3
    text: Nobody may Challenge you.
    while_in_play: [{forbid: challenge, when: [target = you]}]
  - name: Good Sport
    kind: profile
    copies: 3
    text: When you lose a Discussion as a main player, gain a Fan.
    while_in_play: [{after: discussion_ends, when: [loser = you], effects: [{do: gain_fans}]}]
  - name: Bargain Hunter
    kind: profile
    copies: 3
    text: A Friend costs you 1 Fan less.
    while_in_play: [{set: friend_cost, to: usual - 1, when: [player = you]}]
