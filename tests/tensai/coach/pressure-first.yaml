format: 1
game: tensai
seed: 42721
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
- name: Normal 2
  bot: normal
  army: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
moves:
- place a1 3 -47.333 -90.18 158.1
- place a2 3 -97.396 -59.775 12.1
- place a3 2 -87.09 -21.422 256
- place a4 2 7.187 -49.057 80.3
- place a5 1 4.401 -121.001 197.6
- place a6 2 -39.279 -60.129 61.6
- place a7 3 15.392 -77.24 119.8
- place a8 8 70.66 -30.216 322.8
- place a9 12 -53.115 -110.913 282.2
- place a10 12 116.704 -47.564 225.2
- place b1 3 -119.36 28.04 336.1
- place b2 3 108.822 60.676 262.7
- place b3 1 29.292 48.096 359
- place b4 5 112.426 37.273 92.9
- place b5 4 -67.401 12.431 321.8
- place b6 1 -65.396 67.752 315.5
- place b7 2 61.453 103.004 329.4
- place b8 6 84.347 57.79 257.8
- place b9 9 -88.011 78.119 330.2
- place b10 10 -1.59 32.43 74
- lead 4 1
- tip a5 4
- tip b3 4
- tip b6 5
- tip b7 5
- tip a4 1
- tip a6 5
- tip a3 4
- tip a1 1
- tip a4 5
- tip a7 5
- tip a2 1
- tip b1 1
- tip b2 2
- tip b1 2
- tip b5 1
- tip a1 2
- tip a2 4
- tip a5 6
- tip b3 6
- tip b4 6
- tip b2 3
- tip b5 3
- tip b8 1
- tip b6 2
- tip b1 4
- tip a1 3
- tip a3 2
- tip a6 1
- tip b7 3
- tip b8 8
- tip b2 1
- tip b6 6
- tip b5 1
- tip a7 1
- tip a2 3
- tip a8 2
- tip a6 7
- tip a4 3
- tip a3 6
- tip a1 4
- tip a7 6
- tip b5 2
- roll 2
- roll 4
- tip b9 1
- tip b2 4
- tip b1 3
- tip b7 8
- tip b9 10
- tip b10 17
- tip a8 10
- tip a5 3
- tip a4 6
- tip a2 1
- tip b4 2
- tip b5 3
- tip b3 2
- tip a9 3
- tip a2 2
- tip a10 20
- tip b4 1
- tip b2 2
- tip b1 2
- tip b3 1
- tip a1 1
- tip a5 1
- tip a2 4
- tip a1 4
- tip b4 5
- roll 20
- tip b3 2
- tip b6 4
- tip b5 6
- tip b1 1
- tip b8 5
- tip b2 3
- tip a7 4
- tip a5 2
- tip a6 1
- tip a9 11
- tip a6 7
- tip b1 3
- tip b3 1
- tip b3 4
- tip a4 5
- tip a5 1
- tip a5 2
- tip a1 1
- tip a2 3
- tip b2 1
- tip b7 4
- tip b6 8
- tip b4 3
- roll 20
- tip b1 1
- tip b2 2
- tip a7 8
- tip a1 4
- tip a8 2
- tip a5 1
- tip b5 5
