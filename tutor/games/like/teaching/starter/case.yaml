game: like
title: A Friend costs us 2 Fans
players: [Ana, Ben, Cho]
given: {phase: new_friends, fans: {Ana: 2, Ben: 1}, launched: [Ana, Ben]}
steps:
  - {by: Ana, do: buy, expect: {friends: {Ana: 1}}}
  - {by: Ben, do: buy, expect: {illegal: like.friends.cost}}
