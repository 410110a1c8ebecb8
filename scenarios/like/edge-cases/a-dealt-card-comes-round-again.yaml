game: like
title: When the tutor deals, a spent card can be drawn again after the reshuffle
about: [like.update.reshuffle]
players: [Ana, Ben, Cho]
packs:
  - name: Stand-ins
    cards:
      - {name: Shower, kind: post, effects: [{do: end_discussion}, {do: gain_fans, who: everyone}, {do: steal_fans, from: target}]}
      - {name: Miser, kind: profile, uses_per_round: 1, effects: [{do: gain_fans}]}
      - {name: Twin, kind: profile, beside: true, uses_per_round: 1, effects: [{do: lose_fans, who: target}]}
deal: true
given: {profiles: {Ana: Miser, Ben: null, Cho: null}, hands: {Ana: [Shower], Ben: [Twin], Cho: []}, deck: [], history: []}
steps:
  - {by: Ana, do: play, card: Shower, target: Ben}
  - {by: Ben, do: discard, card: Twin}
  - {by: Cho, do: adjust, effects: [{do: remove_profile, who: Ana}]}
  - {by: Ana, do: draw, drawn: [Twin, Miser], expect: {deck: 1}}
  - {by: Ben, do: draw}
  - {by: Ben, do: play, card: Twin, expect: {illegal: like.cards.any-time}}
  - {by: Ben, do: play, card: Shower, target: Ana}
