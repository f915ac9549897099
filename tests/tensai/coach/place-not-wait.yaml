format: 1
game: tensai
seed: 75950
options:
  table: 190.0
  scatter: mixed
  margin: faces
  beat_limit: 40
  obstacles: []
  field: null
  encircle: at-once
  field_scale: 1.0
players:
- name: Normal 1
  bot: normal
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
- name: Normal 2
  bot: normal
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
moves:
- place a1 1 -47.039 13.986 149.4
- place a2 1 -15.195 -4.711 57.8
- place a3 1 -17.227 -42.942 50.8
- place a4 1 13.897 -58.649 135
- place a5 6 34.509 -21.649 113.5
- place a6 1 -59.968 -52.42 205.9
- place a7 4 -29.514 49.508 220.8
- place a8 8 -53.328 34.935 270.2
- place a9 6 -13.816 71.843 91.7
- place a10 2 -27.902 -77.286 94.3
- place b1 3 41.412 39.049 29.1
- place b2 4 62.698 39.165 233.2
- place b3 3 37.358 17.966 359.8
- place b4 6 -23.048 18.1 155.1
- place b5 5 10.691 5.147 355.2
- place b6 5 -57.245 -17.847 30.7
- place b7 3 53.653 -6.207 183
- place b8 2 16.563 70.098 127.4
- place b9 5 18.729 42.315 359.8
- place b10 12 -57.098 56.583 270
- lead 3 1
- tip a1 3
- roll 3
- roll 5
- tip a4 4
- tip a2 2
- tip a3 4
- tip a6 4
- tip a10 5
- tip b8 8
- tip b7 1
- roll 4
- tip b3 2
- tip b1 2
- tip a2 1
- tip a1 1
- tip a2 2
- tip a7 5
- tip b7 3
- roll 2
- roll 4
- tip b2 1
- tip b1 4
- tip b2 3
- tip b9 3
- tip b6 4
- tip b3 1
- tip b5 4
- tip a4 2
- tip a1 4
- tip a3 2
- tip a6 1
- tip a9 2
- tip a6 4
- tip a2 1
- tip b3 2
- tip b7 1
- tip a2 3
- tip a10 4
- tip a4 1
- tip a3 1
- tip a8 4
- roll 3
- roll 5
- tip a9 8
