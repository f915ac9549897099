format: 1
game: tensai
seed: 53132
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
- place a1 4 -28.466 -51.163 315.8
- place a2 5 -1.267 -61.637 135.5
- place a3 5 31.014 -11.781 340.3
- place a4 6 -25.324 -19.096 222.7
- place a5 7 37.74 -58.803 207.9
- place b1 4 42.256 37.547 82.2
- place b2 3 -13.65 12.854 275.9
- place b3 4 -24.656 55.137 133.4
- place b4 1 -32.818 25.225 217.1
- place b5 2 5.652 32.698 92.7
- lead 3 2
- tip b4 2
- tip b5 8
- tip b2 1
- tip b4 1
- tip a1 2
- tip b4 3
- tip b3 5
- tip b1 3
- tip b2 2
- tip a3 6
- roll 4
- roll 2
- tip a2 4
- tip a1 3
- tip a4 3
- tip b1 2
- tip b4 2
- roll 2
- roll 4
- tip a5 4
- tip a2 1
- tip a1 4
