format: 1
game: tensai
seed: 731104
options:
  table: 280.0
  scatter: sectors
  margin: faces
  beat_limit: 60
  obstacles: []
  field: null
  encircle: at-once
  field_scale: 1.0
players:
- name: Easy 1
  bot: easy
  army: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
- name: Normal 2
  bot: normal
  army: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
moves:
- place a1 2 123.832 -28.175 91.9
- place a2 4 19.655 -29.133 237.9
- place a3 3 -59.406 -57.463 55.6
- place a4 5 -32.565 -29.948 221.9
- place a5 4 51.992 -115.498 306.6
- place a6 6 18.345 -73.352 108.6
- place a7 2 39.508 -92.28 27.8
- place a8 8 98.059 -22.871 30.9
- place a9 11 -6.028 -77.172 77.3
- place a10 15 116.354 -51.252 209.8
- place b1 2 -20.187 77.538 285.5
- place b2 1 48.798 53.456 42.5
- place b3 1 -18.546 15.905 2.4
- place b4 2 -109.295 41.673 244.3
- place b5 1 81.93 79.55 131.1
- place b6 4 45.35 95.029 25.4
- place b7 4 -54.676 58.432 252.6
- place b8 8 93.227 17.627 125.5
- place b9 3 88.306 44.76 296.1
- place b10 2 59.078 29.977 181.7
- lead 6 3
- tip b5 5
- tip b3 5
- tip b2 4
- tip a7 5
- tip a1 1
- tip b1 1
- tip b4 4
- tip b10 15
- tip b1 4
- tip b9 11
- tip a1 3
- tip a3 1
- tip a5 5
- tip a2 2
- tip a3 2
- tip b7 6
- tip b6 8
- tip b2 3
- tip a4 6
- tip a3 4
- tip a6 1
- tip a1 4
- tip a2 3
- tip b4 5
- tip b5 6
- tip b3 1
- tip b1 3
- tip b3 4
- roll 5
- tip a6 5
- tip a7 1
- tip a7 7
- tip a8 5
- tip b8 2
- roll 4
- tip b2 1
- tip b2 2
- tip a5 6
- tip a2 1
- tip a1 3
- roll 7
- tip a3 6
- tip a2 4
- tip b7 1
- tip b1 2
- tip b8 8
- tip b3 1
- roll 3
- roll 4
- tip b7 5
- tip b2 4
- tip b4 1
- tip a9 7
- tip a6 3
- tip b4 3
- roll 2
- roll 3
- tip b5 2
- tip b6 2
- tip b3 5
- tip b1 1
- tip b1 3
- tip a1 4
- tip a8 4
- tip a2 3
- tip b6 5
- tip b5 1
- tip b9 3
- tip b4 1
- roll 2
- roll 4
- tip b2 1
- tip b5 3
- tip a10 7
- tip a6 8
- tip a7 4
- tip a5 3
- tip b2 3
- roll 4
- tip b4 3
- tip b1 4
- tip b7 1
- tip a2 4
- roll 4
- roll 1
- tip a1 2
