game: like
title: A card from your pack does each of its effects in turn
about: [like.cards.post]
players: [Ana, Ben, Cho]
packs:
  - name: Stand-ins
    cards:
      - {name: Shower, kind: post, effects: [{do: end_discussion}, {do: gain_fans, who: everyone}, {do: steal_fans, from: target}]}
      - {name: Miser, kind: profile, uses_per_round: 1, effects: [{do: gain_fans}]}
      - {name: Twin, kind: profile, beside: true, uses_per_round: 1, effects: [{do: lose_fans, who: target}]}
given: {phase: discussion, troll: Ben, fans: 1, hands: {Cho: [shower]}}
steps:
  - {by: Ben, do: challenge, target: Ana, likes: 1}
  - {by: Ana, do: launch, losers: 1}
  - {by: Cho, do: play, card: SHOWER, target: Ben}
expect: {discussion_winner: Ben, fans: {Ana: 1, Ben: 2, Cho: 3}}
