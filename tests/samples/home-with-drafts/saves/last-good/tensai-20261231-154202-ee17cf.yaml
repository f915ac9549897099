format: 1
game: tensai
seed: 1000000739981
options:
  table: 190.0
  scatter: mixed
  margin: faces
  beat_limit: 40
  obstacles: []
  field: writing-desk
players:
- name: Red
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
- name: Blue
  bot: normal
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
moves:
- place a1 4 98.736 29.58 27.3
- place a2 2 -52.228 32.71 249.9
- place a3 1 1.739 77.789 93.3
- place a4 1 -57.4 -60.563 165.5
- place a5 1 101.579 -10.381 280.1
- place a6 1 -81.526 -30.896 219.8
- place a7 5 -100.929 -5.182 36.5
- place a8 2 46.487 -32.077 263.7
- place a9 7 -2.148 -84.461 49.4
- place a10 1 45.778 66.505 325.7
- place b1 1 28.835 -53.985 167.2
- place b2 3 66.491 -42.712 166.2
- place b3 1 85.47 71.105 286.2
- place b4 4 61.762 43.176 211.2
- place b5 4 -126.641 -17.728 301.8
- place b6 2 -79.44 -67.04 281.7
- place b7 2 122.241 67.042 52.1
- place b8 3 -29.239 -63.115 71.8
- place b9 4 -110.509 -39.765 270.5
- place b10 7 -126.594 -64.444 144
- lead 2 5
- tip b3 2
- tip b1 2
- tip a10 7
- roll 4
- roll 5
- tip a4 5
- roll 5
- roll 4
- tip a3 3
- tip a5 4
- tip a6 5
- tip a8 6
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
  traits: {}
  fields:
    writing-desk:
      name: {en: Writing Desk, ja: 文机}
      about: {en: A notebook and two pencils make lanes and corners., ja: 手帳と2本の鉛筆が、通路と袋小路をつくります。}
      corners:
      - [-140.0, -96.0]
      - [140.0, -96.0]
      - [140.0, 96.0]
      - [-140.0, 96.0]
      cloth: indigo
      things:
      - look: book
        corners:
        - [-28.0, -40.0]
        - [28.0, -40.0]
        - [28.0, 40.0]
        - [-28.0, 40.0]
        turn: -14.0
      - look: pencil
        at: [-78.0, 78.0]
        corners:
        - [-50.0, -4.0]
        - [50.0, -4.0]
        - [50.0, 4.0]
        - [-50.0, 4.0]
        turn: 8.0
      - look: pencil
        at: [78.0, -78.0]
        corners:
        - [-50.0, -4.0]
        - [50.0, -4.0]
        - [50.0, 4.0]
        - [-50.0, 4.0]
        turn: 188.0
