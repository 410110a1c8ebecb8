game: phones
title: With thirty players, 28 turns leave two phones, and the Influencer wraps round
about: [phones.players, phones.unfollow.order, phones.influencer.next]
players: [Ana, Ben, Cho, Dev, Eve, Fay, Gus, Hal, Ida, Jon, Kim, Lou, Max, Nia, Oli,
          Pam, Quin, Raj, Sue, Tom, Uma, Val, Wes, Xia, Yan, Zoe, Abe, Bea, Cal, Dot]
given: {influencer: Dot}
steps:
  - {by: Dot, do: draw, type: unfollow}
  - {by: Ana, do: respond}
  - {by: Ben, do: respond}
  - {by: Cho, do: respond}
  - {by: Dev, do: respond}
  - {by: Eve, do: respond}
  - {by: Fay, do: respond}
  - {by: Gus, do: respond}
  - {by: Hal, do: respond}
  - {by: Ida, do: respond}
  - {by: Jon, do: respond}
  - {by: Kim, do: respond}
  - {by: Lou, do: respond}
  - {by: Max, do: respond}
  - {by: Nia, do: respond}
  - {by: Oli, do: respond}
  - {by: Pam, do: respond}
  - {by: Quin, do: respond}
  - {by: Raj, do: respond}
  - {by: Sue, do: respond}
  - {by: Tom, do: respond}
  - {by: Uma, do: respond}
  - {by: Val, do: respond}
  - {by: Wes, do: respond}
  - {by: Xia, do: respond}
  - {by: Yan, do: respond}
  - {by: Zoe, do: respond}
  - {by: Abe, do: respond}
  - {by: Bea, do: respond}
  - {by: Cal, do: respond}
  - {by: Dot, do: respond}
  - {do: reveal, expect: {turn: Ana}}
  # Each player unfollows their left-hand neighbour.
  - {by: Ana, do: unfollow, target: Ben}
  - {by: Ben, do: unfollow, target: Cho}
  - {by: Cho, do: unfollow, target: Dev}
  - {by: Dev, do: unfollow, target: Eve}
  - {by: Eve, do: unfollow, target: Fay}
  - {by: Fay, do: unfollow, target: Gus}
  - {by: Gus, do: unfollow, target: Hal}
  - {by: Hal, do: unfollow, target: Ida}
  - {by: Ida, do: unfollow, target: Jon}
  - {by: Jon, do: unfollow, target: Kim}
  - {by: Kim, do: unfollow, target: Lou}
  - {by: Lou, do: unfollow, target: Max}
  - {by: Max, do: unfollow, target: Nia}
  - {by: Nia, do: unfollow, target: Oli}
  - {by: Oli, do: unfollow, target: Pam}
  - {by: Pam, do: unfollow, target: Quin}
  - {by: Quin, do: unfollow, target: Raj}
  - {by: Raj, do: unfollow, target: Sue}
  - {by: Sue, do: unfollow, target: Tom}
  - {by: Tom, do: unfollow, target: Uma}
  - {by: Uma, do: unfollow, target: Val}
  - {by: Val, do: unfollow, target: Wes}
  - {by: Wes, do: unfollow, target: Xia}
  - {by: Xia, do: unfollow, target: Yan}
  - {by: Yan, do: unfollow, target: Zoe}
  - {by: Zoe, do: unfollow, target: Abe}
  - {by: Abe, do: unfollow, target: Bea}
  - {by: Bea, do: unfollow, target: Cal, expect: {face_up: [Ana, Dot], turn: Cal}}
  - {by: Cal, do: pick, target: Dot}
expect: {round: 2, influencer: Ana, cards: {Ana: 0, Dot: 1}}
