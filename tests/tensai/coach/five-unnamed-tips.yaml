format: 1
game: tensai
seed: 775500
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
- name: Easy 1
  bot: easy
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
- name: Normal 2
  bot: normal
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
moves:
- place a1 1 -52.444 2.003 249.9
- place a2 2 30.778 -13.737 191.3
- place a3 1 4.89 -3.226 109.9
- place a4 1 0.434 65.608 149.5
- place a5 4 -55.011 -41.989 13.1
- place a6 2 -17.993 -57.625 79.1
- place a7 3 -17.545 37.094 314.4
- place a8 6 -41.479 -16.404 315.6
- place a9 4 -48.681 54.276 99.3
- place a10 3 51.538 27.701 100.7
- place b1 2 54.07 -22.059 228.8
- place b2 1 -28.164 -77.491 157.6
- place b3 3 -18.217 -34.406 120.5
- place b4 2 -19.349 -6.36 67.6
- place b5 5 -79.534 9.488 271.2
- place b6 5 14.602 -39.263 281.5
- place b7 1 45.857 -43.997 124.1
- place b8 6 66.064 2.774 257.8
- place b9 5 17.292 -66.545 95.8
- place b10 12 57.792 49.11 67.6
- lead 3 4
- tip b2 3
- roll 6
- tip b7 3
- tip a3 4
- tip a4 5
- tip a1 3
- tip a6 3
- roll 4
- roll 8
- tip a2 1
- tip b4 4
- roll 6
- tip b1 1
- tip b1 4
- tip b3 2
- tip a10 8
- roll 4
- roll 3
- roll 4
- roll 6
- tip a7 6
