format: 1

# Every side gets the same dice.
armies:
  battle:
    name: {en: Battle, ja: 合戦}
    about:
      en: Fifteen dice a side, thrown together. The usual game for two; fighting starts at once.
      ja: 各陣営15個を一緒に撒き、すぐに開戦。2人用の標準戦です。
    dice: [d4, d4, d4, d6, d6, d6, d6, d6, d6, d8, d8, d8, d10, d12, d20]
    options: {table: 240, scatter: mixed}
  brawl:
    name: {en: Brawl, ja: 大乱闘}
    about:
      en: Ten dice a side, thrown together. The usual game for three or four.
      ja: 各陣営10個を一緒に撒きます。3〜4人用の標準戦です。
    dice: [d4, d4, d6, d6, d6, d6, d8, d8, d10, d12]
    options: {table: 260, scatter: mixed}
  scuffle:
    name: {en: Scuffle, ja: 初陣}
    about:
      en: Ten dice a side, thrown together on a small table. Quick, and good for a first game.
      ja: 小さな卓に各陣営10個を一緒に撒きます。短時間で、初めての方におすすめです。
    dice: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d12]
    options: {table: 190, scatter: mixed, beat_limit: 40}
  duel:
    name: {en: Duel, ja: 対陣}
    about:
      en: Ten dice a side, each army in its own half. A slower game of approach.
      ja: 各陣営10個を自陣に撒きます。間合いをじっくり詰める戦いです。
    dice: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
  melee:
    name: {en: Melee, ja: 乱戦}
    about:
      en: Seven dice a side for three or four, each army in its own sector.
      ja: 3〜4人用。各陣営7個を自陣に撒きます。
    dice: [d4, d6, d6, d8, d10, d12, d20]
  skirmish:
    name: {en: Skirmish, ja: 小競り合い}
    about:
      en: Five dice a side on a small table. The shortest game.
      ja: 小さな卓で各陣営5個。いちばん短い戦いです。
    dice: [d4, d6, d6, d6, d8]
    options: {table: 180, beat_limit: 40}
  every-kind:
    name: {en: Every Kind, ja: 総出}
    about:
      en: One of each, from the coin to the d100, with time enough for the d100 to move.
      ja: 硬貨からd100まで1個ずつ。d100も動ける長期戦です。
    dice: [d2, d4, d6, d8, d10, d12, d20, d30, d100]
    options: {table: 320, beat_limit: 120}
  curiosities:
    name: {en: Curiosities, ja: 珍品ぞろい}
    about:
      en: Every special die, with two blank ones adrift on a large table.
      ja: 特殊な賽子が勢ぞろい。広い卓を無地賽子が2個漂います。
    dice: [d6 plush, d6 doubled, d10 doubled, d6 brass, d6 fraction, d6, d8, d12]
    options: {table: 420, obstacles: [d6 blank, d12 blank]}
  as-written:
    name: {en: As Written, ja: 原典どおり}
    about:
      en: All dice are thrown together, and there is no beat limit. Fighting starts at once.
      ja: 全員の賽子を一緒に撒き、すぐに開戦。回数制限はありません。
    dice: [d4, d4, d6, d6, d6, d8, d8, d10, d12, d20]
    options: {scatter: mixed, beat_limit: 0}
