format: 1
game: tensai
seed: 764403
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
- place a1 1 34.671 -33.855 200.1
- place a2 2 -14.884 -16.696 267.9
- place a3 2 53.931 -49.903 113.6
- place a4 2 27.389 -54.993 244.7
- place a5 7 -5.372 -37.992 219.6
- place b1 1 -70.151 19.559 300.6
- place b2 1 63.346 15.778 18.9
- place b3 3 6.823 59.62 101.9
- place b4 5 -38.777 67.864 193
- place b5 8 47.865 44.543 109.7
- lead 3 2
- tip a1 3
- tip b1 2
- tip b2 5
- tip a2 3
- tip a4 6
- tip b3 2
- tip b1 4
- tip a1 4
- tip b4 3
- tip b3 6
- tip a2 6
- tip b2 6
- tip a5 4
- tip b1 3
- tip b4 2
- tip b5 4
- tip a1 2
- tip a4 5
- tip a3 4
- tip a1 1
- tip b4 4
- tip b1 4
- tip b3 5
- tip a2 5
- roll 4
- roll 1
- tip a5 8
- tip a1 2
- tip a3 2
- tip b5 7
- tip b2 2
- tip a4 3
- tip a1 4
- tip b2 1
- roll 4
- tip b1 1
