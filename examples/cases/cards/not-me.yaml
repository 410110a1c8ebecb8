game: like
title: Only the Tagged User, before Launching, to someone who could be Challenged
packs: [../../cards/like.yaml]
players: [Ana, Ben, Cho, Dev, Eli]
given: {phase: discussion, fans: {Ana: 1, Ben: 3, Cho: 3, Eli: 3}, profiles: {Eli: Private Account}}
steps:
  - {by: Ana, do: challenge, target: Ben, likes: 1}
  - {by: Cho, do: play, card: Not Me, target: Ben, expect: {illegal: true, basis: card}}
  - {by: Ben, do: play, card: Not Me, target: Ana, expect: {illegal: true}}
  - {by: Ben, do: play, card: Not Me, target: Dev, expect: {illegal: true}}
  - {by: Ben, do: play, card: Not Me, target: Eli, expect: {illegal: true}}
  - {by: Ben, do: play, card: Not Me, target: Cho, expect: {tagged: Cho, basis: card}}
  - {by: Ben, do: launch, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: Cho, do: launch, likes: 2}
  - {by: Cho, do: play, card: Not Me, target: Ben, expect: {illegal: true}}
