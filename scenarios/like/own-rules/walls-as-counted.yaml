format: 1
game: like
title: A rule on a Discussion's result reads the Walls as they were counted
about: [like.payout.winners]
players: [Ana, Ben, Cho]
rules:
  - id: rout
    text: After a win by 3 Likes or more, each player on the winning side gains a Fan.
    after: discussion_ends
    each: player
    when: [player.side = winner, "max(keyboard.likes - tag_wall.likes, tag_wall.likes - keyboard.likes) >= 3"]
    effects: [{do: gain_fans, who: player}]
given: {phase: discussion, fans: 4}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1}
  - {by: Ana, do: play, effects: [{do: change_wall, likes: 2}, {do: end_discussion}], expect: {basis: house_rule}}
expect: {fans: {Ana: 8, Ben: 3, Cho: 5}}
