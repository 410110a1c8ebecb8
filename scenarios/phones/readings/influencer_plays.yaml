game: phones
title: Ana, the Influencer, draws a Download card and responds to it.
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: respond}
