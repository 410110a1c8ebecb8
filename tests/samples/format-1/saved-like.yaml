format: 1
game: like
players: [Zoë, No, '007']
house_rules:
  starting_fans: 4
  hand_limit: 4
  friend_cost: 2
  friends_to_end: 4
  countdown_seconds: 10
  timer_minutes: null
  ties_go_to: tagged
  who_may_buy: launchers
  agreements: true
  troll_draw: up_to_limit
  hand_limit_applies: always
  all_in_may_recruit: true
  short_pool: alliance_order
  alliance_priority: dead_heats
  yield_by: whole_side
  broken_countdown: spent
  buy_past_goal: true
  end_check: after_all_buy
  timer_only: false
rulings:
  - {id: spills, text: Whoever knocks over a Wall re-flips nothing; the table agrees what it showed.}
  - {id: whisper, text: The Countdown is whispered., amends: like.countdown.once}
packs:
  - format: 1
    name: Practice pack
    note: Made up by rules-tutor for practice. These are not the publisher's cards.
    practice: true
    cards:
      - {name: Early Riser, kind: profile, text: Draw a card., copies: 3, effects: [do: draw_cards], uses_per_round: 1}
      - {name: Street Busker, kind: profile, text: Everyone gains a Fan., copies: 2, effects: [{do: gain_fans, who: everyone}], uses_per_round: 1}
      - {name: Cheerleader, kind: profile, text: Add a Like to your group on a Wall., copies: 3, effects: [{do: change_wall, likes: 1}], uses_per_round: 1}
      - {name: Nitpicker, kind: profile, text: Remove a Like from a player's group on a Wall., copies: 3, effects: [{do: change_wall, who: target, likes: -1}], uses_per_round: 1}
      - {name: Tidy Moderator, kind: profile, text: A player discards a card., copies: 2, effects: [{do: discard_cards, who: target}], uses_per_round: 1}
      - {name: Pen Pal, kind: profile, text: You and another player each draw a card., copies: 2, effects: [do: draw_cards, {do: draw_cards, who: target}], uses_per_round: 1}
      - {name: Magpie, kind: profile, text: Take a Fan from a player. They draw a card., copies: 2, effects: [{do: steal_fans, from: target}, {do: draw_cards, who: target}], uses_per_round: 1}
      - {name: Quiet Achiever, kind: profile, text: Gain a Fan., copies: 2, effects: [do: gain_fans], uses_per_round: 1}
      - {name: Sleepy Otter Clip, kind: post, text: Gain a Fan., copies: 8, effects: [do: gain_fans]}
      - {name: Front Page Feature, kind: post, text: Gain 2 Fans., copies: 4, effects: [{do: gain_fans, count: 2}]}
      - {name: Free Stickers, kind: post, text: Everyone gains a Fan., copies: 3, effects: [{do: gain_fans, who: everyone}]}
      - {name: Awkward Typo, kind: post, text: A player loses a Fan., copies: 6, effects: [{do: lose_fans, who: target}]}
      - {name: Server Hiccup, kind: post, text: Everyone loses a Fan., copies: 2, effects: [{do: lose_fans, who: everyone}]}
      - {name: Borrowed Joke, kind: post, text: Take a Fan from a player., copies: 5, effects: [{do: steal_fans, from: target}]}
      - {name: Endless Scroll, kind: post, text: Draw 2 cards., copies: 5, effects: [{do: draw_cards, count: 2}]}
      - {name: Lost Drafts, kind: post, text: A player discards a card., copies: 4, effects: [{do: discard_cards, who: target}]}
      - {name: Perfect Caption, kind: post, text: Add a Like to your group on a Wall., copies: 8, effects: [{do: change_wall, likes: 1}]}
      - {name: Kind Word, kind: post, text: Add a Like to a player's group on a Wall., copies: 4, effects: [{do: change_wall, who: target, likes: 1}]}
      - {name: Fact Check, kind: post, text: Remove a Like from a player's group on a Wall., copies: 6, effects: [{do: change_wall, who: target, likes: -1}]}
      - {name: Bot Purge, kind: post, text: Remove 2 Losers from a player's group on a Wall., copies: 2, effects: [{do: change_wall, who: target, losers: -2}]}
      - {name: Forgotten Password, kind: post, text: A player loses their Profile., copies: 3, effects: [{do: remove_profile, who: target}]}
      - {name: Comments Closed, kind: post, text: The Discussion ends now., copies: 3, effects: [do: end_discussion]}
      - {name: Class Reunion, kind: post, text: Gain a Friend., effects: [do: gain_friends]}
      - {name: Missed Birthday, kind: post, text: A player loses a Friend and gains 2 Fans., effects: [{do: lose_friends, who: target}, {do: gain_fans, who: target, count: 2}]}
  - format: 1
    name: Home-made cards
    note: Made up for this test.
    cards:
      - {name: Juggler, kind: profile, effects: [do: draw_cards], uses_per_round: 2, beside: true}
      - {name: Pickpocket, kind: post, text: Take 2 Fans., copies: 2, effects: [{do: steal_fans, count: 2, from: target}]}
deal: true
seed: '7'
given:
  fans: {Zoë: 4, No: 4, '007': 4}
  hands: {Zoë: [Bot Purge, Forgotten Password], No: [Nitpicker, Server Hiccup], '007': [Pickpocket, Juggler]}
  profiles: {Zoë: Quiet Achiever, No: Cheerleader, '007': Tidy Moderator}
steps:
  - {by: Zoë, do: draw, drawn: [Endless Scroll, Nitpicker]}
  - {by: No, do: draw, drawn: [Nitpicker]}
  - {by: '007', do: draw, drawn: [Endless Scroll]}
  - {by: Zoë, do: next_phase}
  - {by: Zoë, do: challenge, losers: 2, target: No}
  - {by: No, do: launch, likes: 1, losers: 1}
  - {by: Zoë, do: ally, likes: 1, losers: 1, helper: '007', reward: 1, condition: nobody sneezes, if_met: 1}
  - {by: '007', do: play, card: Pickpocket, target: No}
  - {by: '007', do: play, card: Juggler}
  - {by: No, do: countdown}
expect:
  phase: discussion
  state: discussion.countdown
  round: 1
  troll: Zoë
  tagged: No
  fans: {Zoë: 2, No: 0, '007': 4}
  friends: {Zoë: 0, No: 0, '007': 0}
  hands: {Zoë: 4, No: 3, '007': 1}
  profiles: {Zoë: Quiet Achiever, No: Cheerleader, '007': Tidy Moderator}
  second_profiles: {Zoë: null, No: null, '007': Juggler}
  keyboard: {likes: 1, losers: 3}
  tag_wall: {likes: 1, losers: 1}
  rewards: {Zoë: 0, No: 0, '007': 1}
  countdown: No
  must_answer: []
  launched: [Zoë, No, '007']
  discussion_winner: null
  deck: 74
  history: 1
  last_round: false
  winners: []
