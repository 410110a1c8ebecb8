game: like
title: A Troll with no Fans cannot Challenge, and may skip the Discussion
about: [like.discussion.no-fans]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ben: 2}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1, expect: {illegal: like.discussion.no-fans}}
  - {by: Ana, do: next_phase}
expect: {phase: new_friends, tagged: null}
