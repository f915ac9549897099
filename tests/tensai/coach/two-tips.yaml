format: 1
game: tensai
seed: 753301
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
- name: Easy 2
  bot: easy
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 3 8.855 -61.097 32.2
- place a2 3 53.553 -37.198 207.1
- place a3 1 -19.037 -36.995 69.3
- place a4 3 -38.134 -49.873 317.7
- place a5 4 35.748 -16.276 57.9
- place b1 4 52.818 15.18 203.8
- place b2 1 -23.492 54.427 304.2
- place b3 1 -70.951 14.719 295.8
- place b4 4 -54.544 36.707 51.1
- place b5 4 -23.161 23.05 180
- lead 3 2
- tip a3 2
- tip b2 4
- tip b3 2
- tip b3 3
- tip a1 1
- tip a3 6
- tip a4 2
- tip a2 6
- tip a5 6
- tip a1 4
- tip b5 7
- tip b1 1
- tip b4 2
- tip b1 2
- roll 3
- tip b2 1
- tip a4 6
- tip b3 6
- tip b2 2
- tip b4 4
- tip b1 3
- roll 4
- roll 7
- tip a1 2
- tip b2 6
- tip a2 5
- tip a3 4
- tip b1 1
- tip b4 2
- tip a1 3
- tip a4 4
- roll 1
- roll 6
- tip b1 4
- roll 6
- tip b5 1
- roll 3
- tip b5 7
- roll 2
- roll 3
content:
  rules:
    tensai:
      overlap: 0.05
      touch: 1.0
      most_cover: 0.5
      most_slide: 1.5
      fall_percent: 80
      overtime: 10
      lead_die: d6
      armies: {2: battle, 3: brawl, 4: brawl}
  solids:
    d4:
      size: 7.34846922835
      faces:
      - [-1.0, 1.0, 1.0]
      - [1.0, -1.0, 1.0]
      - [1.0, 1.0, -1.0]
      - [-1.0, -1.0, -1.0]
      worth: 0.9
    d6:
      size: 16.0
      faces:
      - [0.0, 0.0, 1.0]
      - [1.0, 0.0, 0.0]
      - [0.0, 1.0, 0.0]
      - [0.0, -1.0, 0.0]
      - [-1.0, 0.0, 0.0]
      - [0.0, 0.0, -1.0]
    d8:
      size: 15.0
      faces:
      - [-1.0, -1.0, 1.0]
      - [1.0, -1.0, -1.0]
      - [1.0, 1.0, 1.0]
      - [-1.0, 1.0, -1.0]
      - [1.0, -1.0, 1.0]
      - [-1.0, -1.0, -1.0]
      - [-1.0, 1.0, 1.0]
      - [1.0, 1.0, -1.0]
      worth: 0.8
  traits: {}
