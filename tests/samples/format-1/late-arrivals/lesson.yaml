title: A draft lesson
format: 1
game: like
players: [Ana, Ben, Cho]
house_rules: {}
packs: []
deal: false
seed: '1'
given:
  phase: discussion
  troll: Ben
  fans: {Ana: 3, Ben: 3, Cho: 3}
steps:
  - {by: Ben, do: challenge, likes: 1, target: Cho}
  - say: "What happens now?"
    do: join
    name: Dev
    after: Ana
    likes: 3
    profile: Supermodel
    drawn: [Selfie, Poll]
  - say: "What happens now?"
    by: Cho
    do: launch
    likes: 2
    try: [{by: Ana, do: launch, likes: 2, expect: {illegal: true}}]
  - say: "What happens now?"
    by: Ben
    do: ally
    losers: 1
    helper: Dev
    try: [{by: Ana, do: ally, losers: 1, helper: Dev, expect: {illegal: true}}]
  - say: "What happens now?"
    by: Dev
    do: play
    card: Poll
