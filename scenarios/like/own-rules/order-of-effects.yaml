game: like
title: A rule reads every player first, rules go in order, and effects set off nothing
players: [Ana, Ben, Cho]
rules:
  - {id: level, text: Those in last place gain a Friend., after: challenge, each: player, when: [player.friends = fewest_friends], effects: [{do: gain_friends, who: player}]}
  - {id: tax, text: The Troll then pays a Fan for each Friend., after: challenge, effects: [{do: lose_fans, count: by.friends}]}
  - {id: enough, text: Anyone may stop a Discussion., call: Enough, effects: [{do: end_discussion}]}
  - {id: consolation, text: The loser draws a card., after: discussion_ends, effects: [{do: draw_cards, who: loser}]}
given: {phase: discussion, fans: 4, friends: {Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {friends: 1, fans: {Ana: 2}}}
  - {by: Cho, do: call, rule: enough, expect: {phase: last_call, hands: 2}}
