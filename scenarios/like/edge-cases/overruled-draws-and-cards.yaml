game: like
title: The table lets extra draws, and cards that we had not seen, stand
about: [overrule]
players: [Ana, Ben, Cho]
given: {hands: {Ana: [Blue, Red], Ben: 0}, deck: 7, history: 0}
steps:
  - {do: overrule, move: {by: Cho, do: draw}, expect: {hands: {Cho: 3}}}
  - {by: Cho, do: draw, expect: {illegal: like.update.draw}}
  - {do: overrule, move: {by: Cho, do: draw}, expect: {hands: {Cho: 4}}}
  - {do: overrule, move: {by: Cho, do: draw}, expect: {hands: {Cho: 5}}}
  - {do: overrule, move: {by: Ana, do: discard, card: Green}, expect: {hands: {Ana: 1}, history: 1}}
  - {by: Ana, do: play, card: Red, expect: {illegal: like.cards.any-time}}
  - {do: overrule, move: {by: Ben, do: discard}, expect: {hands: {Ben: 0}, deck: 3}}
  - {do: overrule, move: {by: Ana, do: next_phase, to: new_friends}, expect: {phase: new_friends}}
  - {do: overrule, move: {by: Ana, do: play, card: Blue}, expect: {hands: {Ana: 0}}}
  - {do: overrule, move: {by: Ben, do: draw}, expect: {hands: {Ben: 1}}}
  - {do: overrule, move: {by: Ben, do: draw, count: 2}, expect: {hands: {Ben: 3}}}
