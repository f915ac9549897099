format: 1
game: tensai
seed: 731102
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
- place a1 2 -71.714 -67.622 308
- place a2 4 35.606 -20.758 303.5
- place a3 5 -11.33 -41.726 196.7
- place a4 6 -75.41 -95.509 321.5
- place a5 4 24.91 -53.185 0.8
- place a6 8 82.953 -75.282 216.2
- place a7 8 -43.074 -85.167 201.8
- place a8 8 8.732 -106.762 15.7
- place a9 11 -112.416 -57.067 43.1
- place a10 3 56.646 -66.116 315.6
- place b1 4 -61.252 95.46 313.2
- place b2 1 -27.221 34.783 333.1
- place b3 4 -0.232 32.175 134.4
- place b4 1 -63.985 19.843 124.6
- place b5 1 37.737 101.234 96.4
- place b6 2 -19.495 106.292 128
- place b7 7 87.661 28.421 41
- place b8 8 25.505 56.515 237.3
- place b9 6 1.567 126.939 108.4
- place b10 10 -84.223 59.14 306.3
- lead 3 4
- tip b5 5
- tip b4 5
- tip b2 2
- tip b6 6
- tip a1 3
- tip a10 19
- tip b2 3
- tip b1 1
- tip b3 6
- tip a2 2
- tip a5 5
- tip a3 4
- tip a1 4
- tip b1 3
- tip b9 3
- tip b4 6
- tip b2 1
- tip b5 3
- tip a4 4
- tip a2 3
- tip b7 3
- tip b2 3
- tip a8 5
- tip a6 3
- tip a7 3
- tip b1 2
- tip b6 4
- tip b8 1
- tip b8 9
- tip b5 6
- tip b9 11
- tip a1 1
- tip a2 4
- tip a3 2
- tip a5 3
- tip a1 3
- tip a4 5
- tip b10 5
- tip b1 4
- tip b7 8
- tip b2 4
- tip b3 4
- tip a3 1
