game: phones
title: An Upgrade is done while Ana holds a Download from earlier. Then Ben wins that Download.
players: [Ana, Ben, Cho]
steps:
  - {by: Ana, do: draw, type: download}
  - {by: Ana, do: hold}
  - {by: Ben, do: draw, type: upgrade}
  - {do: complete}
  - {do: award, round: 1, target: Ben}
