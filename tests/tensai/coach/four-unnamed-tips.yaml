format: 1
game: tensai
seed: 753303
options:
  table: 180.0
  scatter: sectors
  margin: faces
  beat_limit: 40
  obstacles: []
  field: null
  encircle: at-once
  field_scale: 1.0
players:
- name: Normal 1
  bot: normal
  army: [d4, d6, d6, d6, d8]
- name: Easy 2
  bot: easy
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 3 -43.511 -30.283 122.3
- place a2 3 18.143 -74.206 183.2
- place a3 4 -16.022 -32.338 276.7
- place a4 5 40.781 -38.018 85.3
- place a5 5 -15.647 -74.54 217.6
- place b1 4 -48.186 37.758 188
- place b2 6 -22.473 49.933 347.6
- place b3 2 31.145 12.133 306.3
- place b4 4 52.338 30.08 290.5
- place b5 8 13.371 74.015 308.7
- lead 6 4
- tip b3 3
