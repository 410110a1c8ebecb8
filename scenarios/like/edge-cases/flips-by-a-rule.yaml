game: like
title: A rule's flip cannot show more Likes than it has Fans
about: [like.launch.flip]
players: [Ana, Ben, Cho]
rules:
  - {id: luck, text: A free Fan comes with two more flips., after: take_fan, effects: [{do: flip_for_fans, count: 2}]}
given: {phase: help}
steps:
  - {by: Ana, do: take_fan, flipped: [3], expect: {illegal: like.launch.flip}}
  - {by: Ana, do: take_fan, flipped: [1], expect: {fans: {Ana: 2}}}
