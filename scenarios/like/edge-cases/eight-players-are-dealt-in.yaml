game: like
title: A full table of eight is dealt a Profile and 2 cards each, which leaves 60
about: [like.players, like.components, like.setup.profile, like.setup.hand, like.setup.table]
players: [Ana, Ben, Cho, Dev, Eve, Fay, Gus, Hal]
packs: [practice]
deal: true
steps:
  - {by: Hal, do: setup_launch, likes: 4, expect: {illegal: like.setup.fans}}
  - {by: Hal, do: setup_launch, likes: 3}
expect: {fans: {Hal: 3}, hands: {Ana: 2, Hal: 2}, deck: 60, history: 0}
