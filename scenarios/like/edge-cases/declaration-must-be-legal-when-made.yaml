game: like
title: A Declaration cannot count on a Fan that an earlier one has yet to deliver
about: [like.declare.order]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 1}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - do: queue
    moves:
      - {by: Ben, do: play, card: Cat Photo, effects: [{do: gain_fans}]}
      - {by: Ben, do: launch, likes: 2}
    expect: {illegal: like.declare.order, cites: like.launch.supply, fans: {Ben: 1}, hands: {Ben: 2}}
  - {by: Ben, do: play, card: Cat Photo, effects: [{do: gain_fans}]}
  - {by: Ben, do: launch, likes: 2}
expect: {tag_wall: {likes: 2, losers: 0}}
