game: like
title: A card declared after a Launch cannot take the Fans from under it
about: [like.declare.order, like.declare.atomic, like.discussion.declared]
players: [Ana, Ben, Cho]
given: {phase: discussion, fans: {Ana: 1, Ben: 3}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - do: queue
    moves:
      - {by: Ben, do: launch, likes: 2, losers: 1}
      - {by: Ana, do: play, card: Pile-on, effects: [{do: lose_fans, who: Ben, count: 3}]}
    expect: {cites: [like.declare.order, like.declare.atomic, like.discussion.declared]}
expect: {tag_wall: {likes: 2, losers: 1}, fans: {Ben: 0}, launched: [Ana, Ben]}
