format: 1
game: tensai
seed: 5
options:
  table: 420.0
  scatter: sectors
  margin: faces
  beat_limit: 60
  obstacles: [d6 blank, d12 blank]
players:
- name: Aki
  army: [d6 plush, d6 doubled, d10 doubled, d6 brass, d6 fraction, d6, d8, d12]
- name: 晴
  army: [d6 plush, d6 doubled, d10 doubled, d6 brass, d6 fraction, d6, d8, d12]
moves:
- place a1 2 4.197 -107.142 348.5
- place a2 5 -67.06 -58.03 26.1
- place a3 4 66.713 -170.452 150.4
- place a4 4 156.411 -28.494 235.4
- place a5 1/6 -55.782 -21.736 151.2
- place a6 6 -167.366 -35.988 202.1
- place a7 5 -98.791 -30.776 342.1
- place a8 1 85.399 -116.476 275.2
- place b1 1 -1.863 63.584 232.7
- place b2 5 -120.137 49.055 112.3
- place b3 1 139.476 112.433 183.3
- place b4 4 139.536 44.132 55.2
- place b5 1/6 164.104 33.923 64.2
- place b6 4 12.892 144.7 310.2
- place b7 4 -115.956 108.137 255.4
- place b8 2 -33.314 139.814 237.7
- place n1 2 93.31 154.872 30.4
- place n2 8 -139.795 68.986 114
- lead 2 3
- tip b5 2/3
- tip a5 1/2
- tip a5 3/4
- tip b5 3/4
- tip a8 8
- tip b3 9
- tip b1 3
- drift n1 120
- drift n2 42
- tip a5 2/3
- tip b5 1/4
- tip b5 1/2
- roll 2
- tip b8 5
- tip a1 4
- roll 2
- roll 1
- drift n1 300
- drift n2 150
- tip a5 3/4
- tip b5 2/3
- roll 2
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
  traits:
    doubled:
      name: {en: doubled, ja: 倍打ち}
      value_times: 2
      shared_evenly: true
    brass:
      name: {en: brass, ja: 真鍮}
      shoves: true
      shared_evenly: true
    blank:
      name: {en: blank, ja: 無地}
      neutral: true
    fraction:
      name: {en: fraction, ja: 分数}
      kinds: [d6]
      faces: [1/6, 1/4, 1/3, 1/2, 2/3, 3/4]
    plush:
      name: {en: plush, ja: ぬいぐるみ}
      kinds: [d6]
      size: 80.0
