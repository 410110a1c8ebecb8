game: like
title: Launching again at setup does not count as a turn in Update
about: [like.setup.relaunch]
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: setup_launch, losers: 4}
  - {by: Ana, do: setup_launch, likes: 1, losers: 3}
  - {by: Ben, do: setup_launch, likes: 2, losers: 2}
  - {by: Cho, do: setup_launch, likes: 2, losers: 2}
  - {by: Ana, do: draw, expect: {hands: {Ana: 4}}}
  - {by: Ben, do: draw}
  - {by: Cho, do: draw}
  - {by: Ben, do: play, expect: {state: update.done}}
  - {by: Ana, do: next_phase}
expect: {phase: discussion}
