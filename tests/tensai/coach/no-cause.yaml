format: 1
game: tensai
seed: 53133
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
- place a1 1 -23.594 -33.789 164.4
- place a2 2 6.678 -60.171 344.8
- place a3 6 -73.49 -22.737 113.6
- place a4 2 20 -38.719 145.7
- place a5 8 -52.046 -58.831 161.1
- place b1 4 0.946 53.491 281.5
- place b2 5 -18.522 16.093 346.3
- place b3 2 -53.817 47.068 291.8
- place b4 1 -49.503 13.503 17.7
- place b5 3 45.21 22.104 305.9
- lead 3 2
- tip a1 3
- tip b4 5
- tip b3 1
- tip a4 1
- tip a2 6
- tip a4 3
- tip b3 5
- tip b5 7
- tip b1 1
- tip a1 4
- tip b2 4
- tip b1 2
- tip a4 2
- tip a3 5
- tip b4 4
- tip b1 3
- tip b3 4
- tip a4 6
- tip a5 3
- tip a1 2
- tip a2 4
- tip b2 2
- tip a1 1
- tip b5 1
- tip b1 4
- tip b4 6
- tip b5 5
- roll 3
- roll 4
- tip b2 6
