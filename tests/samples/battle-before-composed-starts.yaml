format: 1
game: tensai
seed: 0
scenario: first-blows
options:
  table: 280.0
  scatter: mixed
  margin: faces
  beat_limit: 30
  obstacles: []
  field: dice-box
players:
- name: Aki
  army: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d10]
- name: Pip
  bot: easy
  army: [d4, d4, d6, d6, d6, d6, d8, d8, d12]
moves:
- place a1 3 -77.053 -44.664 66.8
- place a2 1 -53.906 27.02 5.6
- place a3 2 -86.356 -67.495 226.3
- place a4 5 77.159 18.184 33.6
- place a5 6 -103.855 -22.764 90.8
- place a6 2 -53.248 -85.119 219.9
- place a7 4 46.846 -57.915 288.3
- place a8 1 -69.058 50.588 352.9
- place a9 2 30.862 -84.127 227.4
- place a10 9 45.948 -1.842 293.9
- place b1 3 -5.368 54.985 24.8
- place b2 2 -56.02 0.313 129.7
- place b3 2 78.633 44.978 49.6
- place b4 4 -34.65 -57.433 277
- place b5 5 74.562 -10.267 346
- place b6 1 38.646 -33.633 98.7
- place b7 4 -50.918 96.512 276
- place b8 5 79.177 -60.906 359.8
- place b9 2 21.028 -51.175 114.8
- lead 3 6
- tip b6 5
- roll 3
- roll 4
- tip a8 7
- tip a2 2
- tip a6 6
- roll 5
- roll 5
- tip a3 4
- tip a9 6
- tip b3 6
- roll 2
- roll 3
- tip b9 9
- tip b2 4
- tip b1 4
- tip a1 1
- tip a2 1
- tip a2 3
- tip a1 2
- tip b7 6
- tip b8 3
- tip b5 6
- roll 2
- roll 4
- tip a4 4
- roll 3
- roll 4
- tip a5 3
- tip a3 3
- tip a1 4
- tip b6 6
- tip b2 2
- tip b1 2
- tip a2 2
- roll 4
- tip a9 4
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
  traits: {}
  fields:
    dice-box:
      name: {en: Dice Box, ja: 六角の箱}
      about: {en: Six straight walls and nothing to hide behind. Corners are traps., ja: 6枚の壁だけで、隠れる場所はありません。隅は罠になります。}
      corners:
      - [138.0, 0.0]
      - [69.0, 120.0]
      - [-69.0, 120.0]
      - [-138.0, 0.0]
      - [-69.0, -120.0]
      - [69.0, -120.0]
      cloth: slate
  scenarios:
    first-blows:
      name: {en: First Blows, ja: 最初の一撃}
      dice: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d10]
      opponents:
      - name: {en: Pip, ja: ピップ}
        style: headlong
        dice: [d4, d4, d6, d6, d6, d6, d8, d8, d12]
        picture: face-pip
      stars: {two: 9, three: 10}
      options:
        table: 280.0
        scatter: mixed
        margin: faces
        beat_limit: 30
        obstacles: []
        field: dice-box
      teaches: {en: The margin, ja: 成功度}
      advice: {en: 'The more two faces differ, the deadlier the blow. A green tag on an arrow shows its chance.',
        ja: 出目の差が大きいほど、攻撃は強力です。矢印の緑の札が、倒せる確率です。}
      lines:
        greeting: {en: I learnt this game on Tuesday! My plan is to run straight at you., ja: 火曜日に覚えたばかりなんだ！ 作戦は、まっすぐ突っ込むこと。}
        taking: {en: 'Got one! Was that allowed?', ja: 取った！ 今の、ありだよね？}
        losing: {en: Oh. I liked that one., ja: あっ。お気に入りだったのに。}
        beaten: {en: So that's what the numbers are for. Go and see Mossop!, ja: 数字ってそう使うのか。次はモソップのところへ！}
        unbeaten: {en: 'I won? I won! Again, before I forget how.', ja: 勝った？ 勝った！ 忘れないうちにもう一回。}
  styles:
    headlong:
      name: {en: Headlong, ja: 猪突猛進}
      about: {en: 'Runs at you, and never looks at the beats.', ja: 回を数えず、まっすぐ突っ込んできます。}
      bot: easy
      weights: {kills: 0.15, approach: 0.2, whim: 0.3}
