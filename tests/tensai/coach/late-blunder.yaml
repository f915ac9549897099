format: 1
game: tensai
seed: 7313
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
- place a1 3 -31.071 -100.134 326.7
- place a2 3 -80.961 -56.757 137.6
- place a3 5 90.929 -87.429 10.1
- place a4 6 26.955 -90.004 139.5
- place a5 3 107.242 -41.373 283.1
- place a6 5 18.67 -20.716 243.2
- place a7 1 28.922 -52.481 233.1
- place a8 1 -73.92 -34.491 103.9
- place a9 1 -14.774 -57.29 20.9
- place a10 20 -70.375 -92.848 194.1
- place b1 4 -118.896 30.289 136.3
- place b2 1 77.807 25.427 53.1
- place b3 4 -39.674 33.001 283.9
- place b4 1 -88.98 91.495 142.3
- place b5 6 -59.058 14.747 117.1
- place b6 2 49.877 68.594 228.9
- place b7 5 -72.278 48.544 287.5
- place b8 7 119.55 30.845 344.3
- place b9 4 -19.364 47.675 186.3
- place b10 13 112.091 57.341 44.6
- lead 1 5
- tip b2 3
- tip b4 3
- tip a8 6
- tip a9 8
- tip a7 7
- tip b6 5
- tip a1 4
- tip a5 6
- tip a2 2
- tip b3 1
- tip b9 7
- tip b1 2
- tip b4 5
- tip b2 2
- tip a2 1
- tip a3 3
- tip a6 3
- tip b7 1
- tip b3 3
- tip b1 3
- tip b2 4
- tip b5 4
- tip b7 7
- tip a4 2
- tip a2 3
- tip a1 2
- tip a8 7
- tip b6 1
- tip b8 6
- tip b3 2
- tip b6 7
- tip a4 1
- tip a7 4
- tip a3 2
- tip a6 7
- tip a1 1
- tip a9 3
- tip a4 5
- tip a5 2
- tip a2 1
- tip b4 4
- tip b1 4
- tip b5 1
- tip b2 3
- tip b3 1
- tip a2 3
- tip a3 4
- tip a1 3
- tip a5 3
- tip b9 1
- tip b3 2
- tip b5 3
- tip b9 8
- tip a7 8
- tip a9 12
- tip a2 2
- tip a1 2
- tip b1 1
- tip b7 4
- tip b2 1
- tip b10 7
- tip b4 2
- tip b8 9
- tip b3 1
- tip b3 2
- tip b5 6
- tip b1 3
- tip b2 3
- tip a5 2
- tip a8 2
- tip a3 5
- tip a4 6
- tip a2 4
- tip a6 4
- tip a1 3
- tip b4 3
- tip b6 3
- tip b3 6
- tip a5 4
- roll 1
- roll 6
- tip a8 8
- roll 5
- roll 3
- tip b2 1
- tip b7 6
- tip b1 1
- tip a1 1
- tip b2 4
- roll 1
- roll 2
- tip b1 3
- tip b6 8
- tip b4 5
- tip a6 8
- roll 4
- roll 2
- tip a1 3
- tip a3 4
- tip a2 2
- tip b9 3
- roll 5
- tip b10 15
- tip b5 2
- tip a5 2
- roll 1
- roll 1
- tip a7 2
- tip a10 8
- tip a4 3
- tip a2 4
- tip b1 2
- tip b3 4
- roll 3
- roll 7
- roll 4
- roll 8
- tip b5 6
- tip b2 1
- tip a7 6
- tip a1 1
- tip a5 6
- tip a4 2
- tip a3 5
- tip a1 3
- tip b9 12
- roll 6
- roll 4
- tip b2 4
- roll 6
- tip b7 2
- tip b4 1
- tip b1 1
- tip b4 4
- tip b1 4
- tip b7 5
- tip a4 6
- roll 5
- roll 3
- tip a2 1
- tip a2 3
- roll 4
- tip a1 4
- tip b6 4
- tip b2 2
- roll 2
- roll 3
- tip a6 4
- roll 8
- tip a10 3
- tip a7 2
- tip a3 4
- tip b5 2
- roll 4
- tip b1 2
- tip b4 6
- tip b2 1
- tip a2 1
- tip a1 2
- tip a7 6
- tip a2 2
- tip b2 4
- roll 3
- roll 2
- tip b1 3
- tip b5 6
- tip b7 3
- tip b6 6
- tip a6 8
- roll 12
- roll 9
- tip a4 2
- tip a10 19
- tip a2 1
- tip a3 2
- roll 1
- roll 1
- tip a1 4
- tip b1 1
- tip b7 5
- tip a2 3
- roll 5
- tip a4 4
- tip a3 3
- tip b2 2
- tip b1 2
- tip b4 4
- tip b10 4
- tip b5 2
- roll 3
- tip b1 4
- tip b6 1
- tip b2 3
- tip a7 1
- roll 3
- tip a1 2
- tip a2 1
- tip a7 7
- roll 3
- roll 1
- tip a4 5
- roll 6
- tip a3 2
- tip a2 2
- tip b6 7
- tip b7 3
- roll 4
- tip b5 6
- tip b4 5
- tip a1 1
- tip a6 2
- tip a3 4
- tip a1 3
- tip a2 1
- tip b10 20
- tip b1 1
- roll 5
- tip a2 3
- roll 3
- roll 5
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
