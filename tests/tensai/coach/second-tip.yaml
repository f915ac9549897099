format: 1
game: tensai
seed: 7533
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
- name: Normal 2
  bot: normal
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 4 51.263 -24.506 224.6
- place a2 6 -26.135 -24.484 273.4
- place a3 3 -54.068 -25.826 285.7
- place a4 4 -7.912 -39.339 14.5
- place a5 8 71.337 -34.076 185.5
- place b1 1 -22.209 19.83 74.1
- place b2 4 -8.352 47.471 178.9
- place b3 3 -56.3 16.179 154.3
- place b4 3 2.63 23.925 279.6
- place b5 3 -66.603 36.227 189.1
- lead 2 1
- tip b1 3
- tip a3 5
- tip b3 2
- tip b4 1
- tip b5 8
- tip b2 5
- tip b4 4
- tip b1 2
- tip a4 1
- tip a1 3
- tip a4 5
- roll 6
- tip b3 4
- roll 3
- roll 1
- tip b1 3
- tip a2 2
- tip a1 1
- tip a3 3
- roll 3
- roll 3
- tip a5 2
- tip a2 4
- tip a1 3
- tip b4 1
- roll 2
- tip b3 6
- roll 4
- roll 5
- tip b4 4
- roll 6
- tip b1 4
- tip b2 3
- tip a5 6
- tip a4 3
- roll 3
- roll 1
- tip b5 2
- tip a1 1
- tip a2 6
- tip a1 2
- roll 5
- roll 2
- tip b2 5
- tip b4 6
- roll 1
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
