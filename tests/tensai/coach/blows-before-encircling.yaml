format: 1
game: tensai
seed: 31413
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
- place a1 3 63.861 -43.208 141
- place a2 6 35.657 -61.729 80
- place a3 4 76.723 -13.244 133.8
- place a4 6 -71.209 -28.679 16.7
- place a5 1 14.643 -25.648 183.4
- place b1 4 -1.27 37.306 148
- place b2 1 25.012 46.191 23.2
- place b3 2 -69.238 16.703 249.2
- place b4 5 39.316 20.222 196
- place b5 6 -26.626 26.866 243.7
- lead 5 1
- tip a5 6
- tip b2 2
- tip b3 4
- tip b2 1
- tip a1 1
- tip a3 1
- tip a1 2
- tip b1 2
- tip b2 2
- tip b4 6
