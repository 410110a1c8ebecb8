game: like
title: Cho stayed out of the Discussion, has 3 Fans, and wants a Friend.
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Cho: 3}}
steps:
  - {by: Cho, do: buy, expect: {illegal: like.friends.eligible}}
