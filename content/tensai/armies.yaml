format: 1

# Every side gets the same dice.
armies:
  duel:
    name: {en: Duel, ja: 一騎打ち}
    about:
      en: Ten dice a side. The usual game for two, in about ten minutes.
      ja: 各陣営10個。二人用の標準戦で、およそ10分。
    dice: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
  melee:
    name: {en: Melee, ja: 乱戦}
    about:
      en: Seven dice a side. The usual game for three or four.
      ja: 各陣営7個。三人・四人用の標準戦。
    dice: [d4, d6, d6, d8, d10, d12, d20]
  skirmish:
    name: {en: Skirmish, ja: 小競り合い}
    about:
      en: Five dice a side on a small table. Quick, and good for a first game.
      ja: 小さな卓で各陣営5個。短時間で終わり、初めての対戦に向く。
    dice: [d4, d6, d6, d6, d8]
    options: {table: 180, beat_limit: 40}
  every-kind:
    name: {en: Every Kind, ja: 総出}
    about:
      en: One of each, from the coin to the d100, with time enough for the d100 to move.
      ja: 硬貨から百面体まで一つずつ。百面体が動けるだけの回数がある。
    dice: [d2, d4, d6, d8, d10, d12, d20, d30, d100]
    options: {table: 320, beat_limit: 120}
  curiosities:
    name: {en: Curiosities, ja: 珍品ぞろい}
    about:
      en: Every special die, with two blank ones adrift on a large table.
      ja: 特殊な賽子をすべて使い、広い卓には無地の賽子が二つ漂う。
    dice: [d6 plush, d6 doubled, d10 doubled, d6 brass, d6 fraction, d6, d8, d12]
    options: {table: 420, obstacles: [d6 blank, d12 blank]}
  as-written:
    name: {en: As Written, ja: 原典どおり}
    about:
      en: All dice are thrown together, and there is no beat limit. Fighting starts at once.
      ja: 全員の賽子を一緒に撒き、回数の制限もない。すぐに戦いが始まる。
    dice: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
    options: {scatter: mixed, beat_limit: 0}
