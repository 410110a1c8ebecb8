game: like
title: A table may require a Fan off the Wall for recruiting
about: [like.discussion.no-fans, all-in]
players: [Ana, Ben, Cho]
house_rules: {all_in_may_recruit: false}
given: {phase: discussion, fans: {Ana: 1, Ben: 2, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, likes: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1, expect: {illegal: like.discussion.no-fans, basis: house_rule}}
  - {by: Ben, do: ally, helper: Cho, likes: 1, reward: 1}
expect: {keyboard: {likes: 1, losers: 0}, tag_wall: {likes: 2, losers: 0}}
