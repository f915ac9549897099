format: 1
game: tensai
seed: 3
options:
  table: 180.0
  scatter: sectors
  margin: faces
  beat_limit: 40
  obstacles: []
players:
- name: Aki
  army: [d4, d6, d6, d6, d8]
- name: Blue
  bot: easy
  army: [d4, d6, d6, d6, d8]
moves:
- place a1 1 37.35 -24.606 221.2
- place a2 2 10.655 -38.785 235.2
- place a3 1 3.88 -65.878 53.5
- place a4 6 60.348 -16.412 9
- place a5 7 49.635 -52.647 132.7
- place b1 2 27.529 27.238 79.5
- place b2 3 59.554 17.308 256.7
- place b3 6 -48.179 15.002 208.9
- place b4 3 -27.077 60.602 82.3
- place b5 1 -12.258 11.47 221.5
- lead 5 1
- tip a1 3
- tip a3 3
- tip b5 7
- tip b1 4
- tip a2 3
- tip b4 6
- tip b2 2
- tip a1 4
- tip a3 6
- tip a2 5
- tip b2 3
- tip b3 5
- tip b1 2
- tip a4 2
- tip a5 1
- tip a4 4
- roll 3
- roll 3
- tip a1 2
- tip a5 5
- tip b5 1
- tip b1 3
- tip b4 5
- tip b5 6
- tip a1 3
- tip a3 4
- tip a2 4
- tip b1 1
- tip b3 3
- tip b1 2
- tip a4 6
- tip a1 1
- tip a5 2
- tip a3 1
- tip a2 2
- tip a1 2
- tip b3 5
- tip b1 3
- tip b4 1
- tip b4 3
- tip b5 4
- tip a5 6
- tip a3 3
- tip a2 6
- roll 4
- roll 4
- tip a1 1
- tip a1 2
- tip b1 1
- tip b4 2
- tip b1 4
- tip a3 2
- tip a4 5
- tip a1 1
- tip b3 3
- roll 1
- roll 4
- tip b5 6
- tip b4 1
- tip a3 4
- tip a1 4
- tip a5 4
- tip b4 3
- tip b1 1
- tip b3 6
- tip b1 2
- roll 2
- roll 4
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
      armies: {2: duel, 3: melee, 4: melee}
  solids:
    d4:
      size: 7.34846922835
      faces:
      - [-1.0, 1.0, 1.0]
      - [1.0, -1.0, 1.0]
      - [1.0, 1.0, -1.0]
      - [-1.0, -1.0, -1.0]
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
  traits: {}
