game: like
title: With two Profiles in play, each Superpower has its own uses
about: [like.cards.superpower, superpower-use]
players: [Ana, Ben, Cho]
packs:
  - name: Stand-ins
    cards:
      - {name: Shower, kind: post, effects: [{do: end_discussion}, {do: gain_fans, who: everyone}, {do: steal_fans, from: target}]}
      - {name: Miser, kind: profile, uses_per_round: 1, effects: [{do: gain_fans}]}
      - {name: Twin, kind: profile, beside: true, uses_per_round: 1, effects: [{do: lose_fans, who: target}]}
given: {fans: 2, profiles: {Ana: Miser}, hands: {Ana: [Twin, Twin]}}
steps:
  - {by: Ana, do: play, card: Twin, expect: {profiles: {Ana: Miser}, second_profiles: {Ana: Twin}}}
  - {by: Ana, do: activate, card: miser, expect: {fans: {Ana: 3}}}
  - {by: Ana, do: activate, card: Miser, expect: {illegal: like.cards.superpower}}
  - {by: Ana, do: activate, card: Twin, target: Ben, expect: {fans: {Ben: 1}}}
  - {by: Ben, do: activate, card: Miser, expect: {fans: {Ben: 2}}}
  - {by: Ana, do: play, card: Twin, effects: [{do: gain_friends}], expect: {history: 1, friends: {Ana: 1}}}
