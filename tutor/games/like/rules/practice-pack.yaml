# Practice cards made up for rules-tutor. They are not the publisher's cards,
# and no card in the box is known to do what these do.
format: 1
game: like
name: Practice pack
note: Made up by rules-tutor for practice. These are not the publisher's cards.
practice: true
cards:
  # 19 Profiles. A Superpower that is activated works once a round.
  - {name: Early Riser, kind: profile, copies: 2, uses_per_round: 1, text: Draw a card., effects: [{do: draw_cards}]}
  - {name: Street Busker, kind: profile, uses_per_round: 1, text: Everyone gains a Fan., effects: [{do: gain_fans, who: everyone}]}
  - {name: Cheerleader, kind: profile, copies: 2, uses_per_round: 1, text: Add a Like to your group on a Wall., effects: [{do: change_wall, likes: 1}]}
  - {name: Nitpicker, kind: profile, copies: 2, uses_per_round: 1, text: Remove a Like from a player's group on a Wall., effects: [{do: change_wall, who: target, likes: -1}]}
  - {name: Tidy Moderator, kind: profile, uses_per_round: 1, text: A player discards a card., effects: [{do: discard_cards, who: target}]}
  - {name: Pen Pal, kind: profile, copies: 2, uses_per_round: 1, text: You and another player each draw a card., effects: [{do: draw_cards}, {do: draw_cards, who: target}]}
  - {name: Magpie, kind: profile, copies: 2, uses_per_round: 1, text: Take a Fan from a player. They draw a card., effects: [{do: steal_fans, from: target}, {do: draw_cards, who: target}]}
  - {name: Quiet Achiever, kind: profile, copies: 2, uses_per_round: 1, text: Gain a Fan., effects: [{do: gain_fans}]}
  - {name: Private Account, kind: profile, text: Nobody may Challenge you., while_in_play: [{forbid: challenge, when: [target = you]}]}
  - {name: Good Sport, kind: profile, copies: 2, text: "When you lose a Discussion as a main player, gain a Fan.", while_in_play: [{after: discussion_ends, when: [loser = you], effects: [{do: gain_fans}]}]}
  - {name: Bargain Hunter, kind: profile, copies: 2, text: A Friend costs you 1 Fan less., while_in_play: [{set: friend_cost, to: usual - 1, when: [player = you]}]}
  # 65 Posts.
  - {name: Sleepy Otter Clip, kind: post, copies: 5, text: Gain a Fan., effects: [{do: gain_fans}]}
  - {name: Front Page Feature, kind: post, copies: 3, text: Gain 2 Fans., effects: [{do: gain_fans, count: 2}]}
  - {name: Free Stickers, kind: post, copies: 2, text: Everyone gains a Fan., effects: [{do: gain_fans, who: everyone}]}
  - {name: Awkward Typo, kind: post, copies: 4, text: A player loses a Fan., effects: [{do: lose_fans, who: target}]}
  - {name: Server Hiccup, kind: post, copies: 2, text: Everyone loses a Fan., effects: [{do: lose_fans, who: everyone}]}
  - {name: Borrowed Joke, kind: post, copies: 4, text: Take a Fan from a player., effects: [{do: steal_fans, from: target}]}
  - {name: Endless Scroll, kind: post, copies: 4, text: Draw 2 cards., effects: [{do: draw_cards, count: 2}]}
  - {name: Lost Drafts, kind: post, copies: 3, text: A player discards a card., effects: [{do: discard_cards, who: target}]}
  - {name: Perfect Caption, kind: post, copies: 6, text: Add a Like to your group on a Wall., effects: [{do: change_wall, likes: 1}]}
  - {name: Kind Word, kind: post, copies: 3, text: Add a Like to a player's group on a Wall., effects: [{do: change_wall, who: target, likes: 1}]}
  - {name: Fact Check, kind: post, copies: 5, text: Remove a Like from a player's group on a Wall., effects: [{do: change_wall, who: target, likes: -1}]}
  - {name: Bot Purge, kind: post, copies: 2, text: Remove 2 Losers from a player's group on a Wall., effects: [{do: change_wall, who: target, losers: -2}]}
  - {name: Forgotten Password, kind: post, copies: 3, text: A player loses their Profile., effects: [{do: remove_profile, who: target}]}
  - {name: Comments Closed, kind: post, copies: 3, text: The Discussion ends now., effects: [{do: end_discussion}]}
  - {name: Class Reunion, kind: post, text: Gain a Friend., effects: [{do: gain_friends}]}
  - {name: Missed Birthday, kind: post, text: A player loses a Friend and gains 2 Fans., effects: [{do: lose_friends, who: target}, {do: gain_fans, who: target, count: 2}]}
  - {name: Swap Meet, kind: post, text: Swap hands with another player., only_when: [target != you], effects: [{do: swap_hands, with: target}]}
  - {name: Sticky Fingers, kind: post, copies: 2, text: "Take a card, by chance, from another player's hand.", only_when: [target != you], effects: [{do: take_cards, from: target}]}
  - {name: Peek, kind: post, copies: 2, text: Look at another player's hand., only_when: [target != you], effects: [{do: look_at_hand, from: target}]}
  - {name: Second Take, kind: post, copies: 3, text: Flip again each of your Losers on a Wall., effects: [{do: flip_losers, count: you.wall_losers}]}
  - {name: Crowd Pleaser, kind: post, copies: 2, text: Gain a Fan for each Like of your own on a Wall., effects: [{do: gain_fans, count: you.wall_likes}]}
  - name: Not Me
    kind: post
    copies: 2
    text: Only for the Tagged User, before Launching. A player who could be Challenged is Tagged instead.
    only_when: [phase = discussion, you = tagged, exists(you.side), not answered, target.can_be_challenged]
    effects: [{do: move_tag, who: target}]
  - name: Second Wind
    kind: post
    copies: 2
    text: Only for the Troll, after the payout. Challenge once more this round.
    only_when: [you = troll, phase = last_call, not rewards_due]
    effects: [{do: challenge_again}]
