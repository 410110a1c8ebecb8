game: like
title: The opening deal passes over every Double Profile
about: [like.setup.profile]
players: [Ana, Ben, Cho]
packs:
  - name: Mostly doubles
    cards:
      - {name: Double Profile, copies: 20}
      - {name: Lurker, kind: profile, copies: 3}
deal: true
steps:
  - {by: Ana, do: setup_launch, likes: 2, losers: 2}
expect: {profiles: {Ana: Lurker, Ben: Lurker, Cho: Lurker}, deck: 14}
