game: like
title: Ana promises Cho the one Fan on Ben's Wall. A card removes that Fan, and then Ana wins.
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1, Cho: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Ben, do: launch, losers: 1}
  - {by: Ana, do: ally, helper: Cho, likes: 1, reward: 1}
  - {by: Ben, do: play, effects: [{do: change_wall, losers: -1}, {do: end_discussion}]}
