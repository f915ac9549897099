format: 1
game: tensai
seed: 7422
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
- name: Easy 1
  bot: easy
  army: [d4, d6, d6, d6, d8]
- name: Normal 2
  bot: normal
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 3 9.972 -41.898 46.8
- place a2 1 -46.254 -12.294 75.5
- place a3 5 47.153 -40.945 227.4
- place a4 4 -14.796 -21.841 20.5
- place a5 5 5.604 -65.153 238.4
- place b1 2 -2.638 69.401 60.4
- place b2 2 -0.959 45.619 124.5
- place b3 1 -29.463 32.814 61
- place b4 3 66.114 28.549 159
- place b5 3 -50.395 45.843 53.2
- lead 4 6
- tip b3 4
- tip a2 3
- tip b2 6
- tip b1 4
- tip a1 4
- tip b4 2
- tip b5 7
- tip a4 5
- tip a2 5
- tip b4 4
- tip b3 5
- roll 6
- tip a3 6
- tip a5 2
- tip b1 3
- tip a5 8
- tip a1 1
- tip a1 4
- tip b2 4
- tip b1 1
- tip b4 5
- roll 6
- tip a4 6
- roll 1
- roll 2
- tip a2 3
- tip b3 3
- roll 5
- tip b5 4
- tip b1 3
- tip a3 4
- roll 6
- tip a2 2
- tip a1 1
- tip b2 1
- tip b3 1
- roll 4
- roll 4
- roll 4
- tip b1 2
- tip b2 5
- tip a1 3
- tip a2 6
- roll 6
- roll 1
- tip b4 6
- roll 2
- roll 6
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
