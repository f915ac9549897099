format: 1
game: tensai
seed: 742203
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
- place a1 1 62.905 -107.459 299.9
- place a2 1 79.81 -72.238 134.6
- place a3 4 -40.274 -91.849 351.5
- place a4 6 -45.547 -11.322 146
- place a5 6 102.974 -73.122 341.6
- place a6 4 -20.271 -24.829 323.2
- place a7 3 39.023 -33.385 76.3
- place a8 9 18.983 -107.344 233.5
- place a9 8 21.933 -50.217 39.6
- place a10 13 -25.529 -120.153 97.3
- place b1 4 -39.573 59.343 272.7
- place b2 3 89.434 46.237 97.8
- place b3 2 36.278 38.63 40.5
- place b4 5 39.389 103.666 189.6
- place b5 6 -18.106 11.825 236.9
- place b6 7 74.383 101.646 229.3
- place b7 3 116.089 12.263 56.6
- place b8 2 -31.961 121.722 32.4
- place b9 10 -60.403 94.064 262.9
- place b10 6 -103.502 64.645 52.8
- lead 3 1
- tip a1 4
- tip a2 2
- tip b8 7
- tip b3 3
- tip a2 3
- tip a7 5
- tip b2 4
- tip b7 7
- tip b1 1
- tip a3 5
- tip a6 6
- tip a1 2
- tip b4 3
- tip b1 3
- tip b3 6
- tip b5 3
- tip b10 19
- tip a4 3
- tip a5 4
- tip a2 1
- tip a2 4
- tip a1 3
- tip b6 1
- tip b2 2
- tip b4 2
- tip b1 2
- tip b6 5
- tip a9 1
- tip a7 2
- tip a3 3
- tip a8 4
- tip a9 11
- tip a4 5
- tip b8 1
- tip b2 1
- tip b5 2
- tip b9 1
- tip b4 4
- tip b1 1
- tip b7 4
- tip b8 9
- tip b2 3
- tip a5 1
- tip a1 4
- tip a6 1
- tip a7 5
- tip a6 7
- tip a2 3
- tip a5 5
- tip b9 8
- tip b3 5
