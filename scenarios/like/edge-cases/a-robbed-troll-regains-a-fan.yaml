game: like
title: A Troll who was robbed of every Fan may Challenge after regaining one
about: [robbed-troll, download, like.discussion.no-fans]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: 2}
steps:
  - {by: Ben, do: play, effects: [{do: steal_fans, from: Ana, count: 2}]}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: like.discussion.no-fans}}
  - {by: Cho, do: play, card: Download, expect: {basis: card, fans: {Cho: 2}}}
  - {by: Ana, do: play, card: Download, effects: [{do: gain_fans}]}
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {tagged: Ben}}
