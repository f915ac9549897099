format: 1
game: tensai
seed: 14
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
- place a1 3 -84.598 -48.634 154.7
- place a2 1 -106.405 -57.991 4.2
- place a3 5 104.29 -73.17 160.3
- place a4 6 14.495 -20.845 259.1
- place a5 1 25.067 -123.303 197.8
- place a6 1 39.159 -39.88 208.1
- place a7 7 13.993 -87.746 284.8
- place a8 1 -39.638 -86.721 109.5
- place a9 10 -42.074 -12.791 2.4
- place a10 17 85.738 -47.252 229.9
- place b1 4 -104.571 24.107 249.8
- place b2 3 70.999 73.024 166.6
- place b3 2 -12.587 52.614 178.5
- place b4 4 10.349 16.809 20.8
- place b5 3 31.091 114.511 141.6
- place b6 2 -80.526 76.568 173.3
- place b7 5 -31.269 91.013 32.2
- place b8 1 56.188 37.026 96.3
- place b9 9 -54.67 53.699 120.6
- place b10 19 118.599 23.283 175.4
- lead 2 5
- tip b8 9
- tip a8 7
- tip a2 4
- tip a5 4
- tip a6 5
- tip b3 4
- tip b6 6
- tip a1 2
- tip b5 2
- tip b2 4
- tip b4 2
- tip b1 1
- tip b7 3
- tip b1 2
- tip b5 4
- tip a5 5
- tip a2 2
- tip a3 4
- tip a1 1
- tip a4 4
- tip a1 3
- tip a6 3
- tip b4 3
- roll 1
- roll 4
- tip b3 5
- tip b2 1
- tip b1 3
- tip a7 4
- tip a2 3
- tip a8 6
- tip b2 2
- tip b6 1
- tip b7 8
- tip b6 7
- tip b9 6
- tip b5 5
- tip b4 1
- tip a1 4
- tip a3 2
- tip a6 5
- tip a9 9
- tip a5 3
- tip a2 1
- tip b1 4
- roll 2
- roll 2
- roll 1
- roll 2
- tip b8 4
- tip b2 3
- tip b4 3
- tip b3 1
- tip a7 8
- tip a3 3
- tip b3 3
- roll 6
- tip a1 1
- roll 4
- tip a5 6
- tip b4 5
- roll 7
- tip b2 4
- tip b1 2
- roll 4
- tip b5 3
- tip b8 5
- tip a1 4
- roll 2
- roll 2
- tip a6 3
- roll 5
- tip a3 1
- tip a8 7
- tip a3 5
- tip b3 2
- roll 7
- tip b9 3
- tip b7 4
- tip b6 3
- tip b3 4
- roll 11
- tip b5 2
- tip b2 2
- tip a6 5
- roll 4
- roll 4
- tip a10 10
- tip a1 3
- tip b4 6
- roll 7
- tip b9 12
- tip b2 1
- tip b8 2
- tip b5 4
- tip b6 8
- tip b10 9
- tip a9 6
- roll 4
- roll 3
- tip a5 5
- tip a7 3
- tip a3 4
- tip b2 3
- roll 2
- roll 1
- tip b7 6
- tip b8 8
- tip a1 4
- tip a8 6
- tip a6 2
- roll 5
- tip a7 7
- tip b2 1
- roll 5
- tip b5 6
- tip a6 8
- roll 6
- roll 5
- tip a5 6
- tip a3 5
- tip b2 3
- tip a9 3
- tip a1 2
- tip b7 4
- tip b6 2
- tip b2 4
- tip a8 3
- tip a10 5
- tip a1 1
- tip a9 4
- roll 8
- tip a1 4
- tip b10 16
- tip b6 6
- roll 2
- roll 2
- tip b8 1
- tip b5 3
- tip a7 1
- tip a3 6
- tip a8 9
- tip a7 6
- tip a5 2
- tip b9 6
- roll 9
- tip b8 6
- tip b7 7
- tip b2 2
- roll 3
- tip b5 5
- tip a1 3
- roll 4
- tip a10 12
- tip a9 7
- tip a5 4
- tip a6 4
- tip b2 1
- tip b2 4
- roll 2
- roll 9
- tip a1 2
- roll 1
- roll 1
- tip b6 4
- roll 1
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
    d10:
      size: 16.0
      faces:
      - [0.601216793093, 0.436809568733, -0.669130606359]
      - [-0.601216793093, 0.436809568733, 0.669130606359]
      - [0.229644380354, -0.706772728821, 0.669130606359]
      - [-0.229644380354, -0.706772728821, -0.669130606359]
      - [-0.743144825477, 0.0, -0.669130606359]
      - [0.743144825477, 0.0, 0.669130606359]
      - [0.229644380354, 0.706772728821, 0.669130606359]
      - [-0.229644380354, 0.706772728821, -0.669130606359]
      - [0.601216793093, -0.436809568733, -0.669130606359]
      - [-0.601216793093, -0.436809568733, 0.669130606359]
      worth: 0.75
    d12:
      size: 18.0
      faces:
      - [0.0, -1.0, 1.61803398875]
      - [-1.0, 1.61803398875, 0.0]
      - [1.61803398875, 0.0, -1.0]
      - [0.0, -1.0, -1.61803398875]
      - [-1.61803398875, 0.0, -1.0]
      - [1.0, 1.61803398875, 0.0]
      - [-1.0, -1.61803398875, 0.0]
      - [1.61803398875, 0.0, 1.0]
      - [0.0, 1.0, 1.61803398875]
      - [-1.61803398875, 0.0, 1.0]
      - [1.0, -1.61803398875, 0.0]
      - [0.0, 1.0, -1.61803398875]
    d20:
      size: 20.0
      faces:
      - [1.61803398875, 0.61803398875, 0.0]
      - [-0.61803398875, 0.0, -1.61803398875]
      - [-0.61803398875, 0.0, 1.61803398875]
      - [-1.61803398875, 0.61803398875, 0.0]
      - [0.0, -1.61803398875, -0.61803398875]
      - [1.0, -1.0, 1.0]
      - [0.0, 1.61803398875, -0.61803398875]
      - [-1.0, -1.0, 1.0]
      - [1.0, 1.0, 1.0]
      - [1.0, -1.0, -1.0]
      - [-1.0, 1.0, 1.0]
      - [-1.0, -1.0, -1.0]
      - [1.0, 1.0, -1.0]
      - [0.0, -1.61803398875, 0.61803398875]
      - [-1.0, 1.0, -1.0]
      - [0.0, 1.61803398875, 0.61803398875]
      - [1.61803398875, -0.61803398875, 0.0]
      - [0.61803398875, 0.0, -1.61803398875]
      - [0.61803398875, 0.0, 1.61803398875]
      - [-1.61803398875, -0.61803398875, 0.0]
      worth: 0.85
  traits: {}
