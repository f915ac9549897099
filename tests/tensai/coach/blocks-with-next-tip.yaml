format: 1
game: tensai
seed: 764400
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
- place a1 2 44.761 -38.042 52.3
- place a2 1 -16.318 -40.937 36.4
- place a3 6 42.088 -15.656 195.6
- place a4 2 -43.909 -30.288 261.1
- place a5 4 50.179 -60.872 253.7
- place b1 3 33.079 13.975 317.1
- place b2 5 -30.863 49.242 114.1
- place b3 5 -53.82 19.468 39
- place b4 1 -11.546 77.007 99.9
- place b5 8 2.877 50.455 23.4
- lead 4 6
- tip b4 3
- tip a2 2
- tip a1 1
- tip a4 6
- tip a2 6
- tip a1 2
- tip b1 1
- tip b4 1
- tip b1 4
- tip b2 3
- tip b4 3
- tip b3 6
- tip a1 1
- tip a3 5
- tip a1 4
- tip a5 8
- tip a4 2
- tip b5 3
- tip b4 5
- tip b2 6
- tip b1 1
- tip b1 4
- tip a2 5
- tip a1 3
- tip a4 3
- tip b5 5
- tip b3 2
- tip a1 4
- tip a4 1
- tip b4 4
- tip b3 6
- tip b1 1
- tip b2 4
- tip b1 4
- tip a2 1
- tip a4 3
- tip a2 5
- tip a5 3
- tip a3 1
- tip b5 1
- tip b4 2
- tip b5 7
- tip a3 3
- roll 1
- roll 1
- tip a1 3
- tip a4 2
- tip b1 1
- roll 5
- tip b2 6
- tip a5 5
- tip a4 3
- tip b1 4
- roll 6
- tip b3 2
- tip b4 4
- tip a3 6
- roll 3
- roll 1
- tip a1 1
- tip a2 3
- tip b3 4
- roll 6
- tip a1 2
- tip a4 6
- roll 4
- roll 4
- tip a1 4
- tip a2 5
- tip b4 2
- tip b1 1
- roll 3
- tip b1 4
- roll 1
- roll 4
- tip b2 2
- tip b5 1
- tip a5 1
- tip a5 7
- tip b4 6
- tip b5 7
- tip b2 4
- tip a3 5
- roll 1
- roll 1
- tip a1 1
- tip a2 3
- tip a1 2
- tip a4 3
- tip b1 2
- roll 2
- roll 4
- tip b1 3
- tip b2 2
- tip a1 1
- tip a1 3
