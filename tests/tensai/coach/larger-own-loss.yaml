format: 1
game: tensai
seed: 731103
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
- name: Normal 1
  bot: normal
  army: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
- name: Easy 2
  bot: easy
  army: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
moves:
- place a1 1 -70.513 -15.363 73.3
- place a2 4 80.627 -83.256 328.6
- place a3 6 83.611 -15.326 70
- place a4 6 -52.086 -50.3 334.7
- place a5 3 -89.424 -72.989 278.9
- place a6 7 -102.672 -51.335 203.2
- place a7 7 -34.03 -96.83 231.8
- place a8 10 -70.23 -103.653 233.2
- place a9 4 3.483 -41.319 174.9
- place a10 16 87.267 -43.499 220.1
- place b1 2 -84.734 37.773 356.9
- place b2 1 -10.798 68.639 248.5
- place b3 5 70.439 100.146 252.1
- place b4 1 -62.493 65.731 105
- place b5 2 -97.63 19.564 238.5
- place b6 3 -16.6 100.83 285
- place b7 3 120.268 41.072 219.1
- place b8 8 17.935 122.412 334.4
- place b9 10 51.611 24.517 288.4
- place b10 16 -90.516 71.891 45.3
- lead 1 5
- tip b4 5
- tip b2 2
- tip a1 2
- tip b5 4
- tip b1 4
- tip a5 2
- tip a1 1
- tip b6 5
- tip b7 5
- tip b2 3
- tip a2 2
- tip a9 5
- tip a1 4
- tip b3 1
- tip a5 6
- tip a3 2
- tip a2 3
- tip a4 4
- tip b3 2
- tip b4 3
- tip b2 4
- tip b5 1
- tip b1 1
- tip b5 3
- tip b1 3
- tip a7 4
- tip a6 1
- tip a6 7
- tip a3 3
- tip a1 3
- tip b7 2
- tip b8 2
- tip b6 1
- tip b3 3
- tip b4 6
- tip b6 6
- tip a2 1
- tip a9 2
- tip a8 3
- tip a4 5
- tip a2 4
- tip b1 2
- tip b9 9
- tip b2 2
- tip b7 6
