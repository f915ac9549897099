format: 1
game: tensai
seed: 53134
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
- name: Normal 2
  bot: normal
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 3 -23.465 -38.834 272.4
- place a2 1 -1.864 -66.949 347.1
- place a3 5 34.86 -27.854 218.2
- place a4 3 57.343 -43.309 145.3
- place a5 6 -2.001 -27.137 274.8
- place b1 1 -8.213 70.127 114.9
- place b2 4 34.564 11.993 304.2
- place b3 3 -44.525 52.514 359.6
- place b4 4 -45.657 25.058 163.6
- place b5 2 22.346 49.137 55.7
- lead 6 1
- tip a2 3
- tip b1 4
- tip b5 8
- tip b3 1
- tip a1 2
- tip a4 5
- tip a2 2
- tip b4 5
- tip b3 5
- tip b2 5
- tip b1 3
- tip a1 4
- tip a3 6
- tip a5 2
- tip a2 6
- tip a4 4
- tip a5 8
- tip b1 1
- tip b1 2
- tip b2 1
- tip b3 6
- tip b4 1
- tip a1 1
- tip a1 2
- tip b2 4
- roll 2
- roll 4
- tip b5 4
- tip b4 3
- tip b1 3
- tip a3 2
- roll 1
- roll 6
- tip a2 5
- tip a4 5
- tip a1 4
- tip a3 4
