game: phones
title: A full table seats a late arrival once someone has left
about: [late-arrival, phones.players]
players: [P1, P2, P3, P4, P5, P6, P7, P8, P9, P10, P11, P12, P13, P14, P15, P16, P17, P18, P19, P20, P21, P22, P23, P24, P25, P26, P27, P28, P29, P30]
steps:
  - {do: join, name: Ana, expect: {illegal: phones.players}}
  - {do: leave, target: P30}
  - {do: join, name: Ana}
