game: like
title: Chance picks, or the table says which; an empty hand gives nothing
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho]
given: {hands: {Ana: [Sticky Fingers, Sticky Fingers, Sticky Fingers], Ben: [Peek, Not Me], Cho: 0}}
steps:
  - {by: Ana, do: play, card: Sticky Fingers, target: Ben, drawn: [Good Sport], expect: {illegal: true}}
  - {by: Ana, do: play, card: Sticky Fingers, target: Ben, drawn: [Peek], expect: {hands: {Ana: 3, Ben: 1}}}
  - {by: Ana, do: play, card: Peek, target: Cho}
  - {by: Ana, do: play, card: Sticky Fingers, target: Ben, expect: {hands: {Ana: 2, Ben: 0}}}
  - {by: Ana, do: play, card: Sticky Fingers, target: Cho, expect: {hands: {Ana: 1, Cho: 0}}}
