format: 1
game: tensai
seed: 31412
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
- name: Easy 1
  bot: easy
  army: [d4, d6, d6, d6, d8]
- name: Normal 2
  bot: normal
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 4 -54.343 -17.797 292.6
- place a2 4 -38.298 -33.117 168.3
- place a3 4 54.616 -26.091 194.4
- place a4 1 5.494 -67.769 209.1
- place a5 2 -13.909 -35.183 126.3
- place b1 1 -43.868 10.905 147.3
- place b2 3 -12.032 17.475 359.7
- place b3 3 -41.19 39.549 22.9
- place b4 3 54.766 39.15 211.3
- place b5 5 11.983 41.072 97.9
- lead 5 1
- tip a4 4
- tip b1 2
- tip a5 8
- tip b4 2
- tip b2 5
- tip b1 1
- tip b3 5
- tip b1 2
- tip a1 3
- tip a3 2
- tip a2 6
- tip a4 2
- tip b5 3
- tip b4 3
- tip b1 4
- tip a3 1
- tip a3 3
- tip a1 2
- tip a4 4
- tip b2 1
- tip b3 6
- tip b4 2
- tip b5 7
- tip a1 1
- tip b2 3
- tip b1 3
- tip b4 4
- tip a3 6
- tip a2 4
- tip a5 3
- tip a1 2
- tip a4 5
- tip a1 4
- tip b2 6
- tip b1 1
- tip a5 5
- tip a2 2
- tip b3 2
- roll 1
- roll 1
- tip b4 1
- tip b1 4
- roll 1
- roll 1
- tip b4 4
- tip b5 1
- tip b5 5
- tip b3 3
- tip a1 3
- roll 1
- roll 4
- tip a3 5
- tip a2 3
- tip a4 6
- tip a5 1
- tip b2 2
- tip b4 1
- tip b3 6
- tip a1 1
- tip a2 5
- tip a5 6
- tip a1 2
- tip b4 3
- tip b2 6
- tip b5 1
- tip a3 6
- tip a4 3
- tip a1 3
