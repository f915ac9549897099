format: 1
game: tensai
seed: 64840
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
- place a1 3 -36.54 -123.702 192.3
- place a2 4 30.384 -99.331 119.5
- place a3 1 88.836 -53.21 61.9
- place a4 3 30.795 -65.136 167.4
- place a5 2 -98.665 -52.167 114.8
- place a6 7 -54.012 -19.73 339.5
- place a7 1 32.478 -42.484 170.4
- place a8 1 -23.942 -13.204 121.3
- place a9 12 -10.168 -73.189 1.2
- place a10 4 -12.158 -102.523 297.3
- place b1 3 -75.293 38.631 249.5
- place b2 2 -100.679 20.343 152.2
- place b3 3 -19.639 40.257 143.7
- place b4 3 -32.84 115.205 302.7
- place b5 5 17.342 97.089 215.2
- place b6 3 -92.805 81.05 329.9
- place b7 5 -33.344 22.87 336.6
- place b8 10 -60.227 17.839 107.8
- place b9 12 20.514 66.915 325.5
- place b10 6 60.99 56.384 285.6
- lead 4 1
- tip a3 3
- tip a8 7
- tip a7 6
- tip a5 1
- tip b2 3
- tip b4 1
- tip b1 1
- tip b6 5
- tip b3 6
- tip a1 2
- tip a5 5
- tip a4 1
- tip a2 3
- tip a3 6
- tip a4 5
- tip a10 15
- tip b4 4
- tip b1 2
- tip b7 1
- roll 3
- tip b5 1
- tip b2 1
- tip a1 4
- tip b7 7
- roll 6
- roll 2
- tip b1 4
- tip b10 14
- tip b2 4
- roll 3
- roll 5
- tip b5 5
- tip a2 1
- tip a6 3
- tip a7 2
- tip a8 2
- roll 6
- tip a2 4
- tip b6 1
- tip b4 6
- tip b6 6
- tip b3 4
- tip a4 4
- tip a1 2
- tip a7 8
- tip a8 5
- roll 5
- roll 2
- tip a6 8
