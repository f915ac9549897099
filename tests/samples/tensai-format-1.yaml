format: 1
game: tensai
seed: 0
options:
  table: 130
  scatter: mixed
  margin: faces
  beat_limit: 6
  obstacles: [d6 blank]
players:
- name: Aki
  army: [d2, d6 brass, d8, d4]
- name: Aki
  army: [d6 fraction, d10, d4, d6]
- name: Aki
  army: [d4 doubled, d6, d12, d6]
moves:
- place a1 1 -13.21 1.769 66.8
- place a2 3 -18.441 -23.39 5.6
- place a3 6 9.506 5.833 226.3
- place a4 1 20.599 -19.629 33.6
- place b1 3/4 -26.73 20.28 90.8
- place b2 8 5.293 41.045 219.9
- place b3 2 50.128 -18.019 288.3
- place b4 1 36.786 16.206 352.9
- place c1 2 -28.317 45.424 227.4
- place c2 1 33.837 39.724 293.9
- place c3 3 10.265 -41.28 24.8
- place c4 6 -40.346 -29.995 129.7
- place n1 2 -48.721 11.589 49.6
- lead 3 6 4
- tip b4 4
- tip c2 4
- roll 7
- tip a1 2 67
- roll 10
- tip a4 3
- roll 5
- drift n1 320
- tip b3 4
- tip c1 1
- drift n1 230
- tip b1 2/3
- tip b1 3/4
- tip c3 6
- roll 1
- roll 2
- keep a3
- tip c1 2
- drift n1 50
- tip b1 1/3
- tip b1 3/4
- drift n1 140
- tip b1 1/3
- tip c1 1
- tip c2 5
- roll 1
- roll 2
- tip b4 1
- drift n1 320
- tip b1 2/3
- tip b1 1/2
- tip b3 1
- tip b4 5
- tip c1 2
- roll 4
- roll 9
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
    d2:
      size: 20.0
      coin: {sides: 8, thickness: 2.0}
      shared_evenly: true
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
