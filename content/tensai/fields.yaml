format: 1

# Lengths are in mm, with y upwards. Each looks alike from two opposite seats, except the shelf, which suits three.
fields:
  tea-tray:
    name: {en: Tea Tray, ja: 茶盆}
    about:
      en: A cup stands in the middle, so the fight goes round it.
      ja: 中央にカップ。戦いはその周りをめぐります。
    across: 275
    cloth: teal
    things:
      - {look: mug, across: 84}
  writing-desk:
    name: {en: Writing Desk, ja: 文机}
    about:
      en: A notebook and two pencils make lanes and corners.
      ja: 手帳と2本の鉛筆が、通路と袋小路をつくります。
    corners: [[-140, -96], [140, -96], [140, 96], [-140, 96]]
    cloth: indigo
    things:
      - {look: book, turn: -14, corners: [[-28, -40], [28, -40], [28, 40], [-28, 40]]}
      - {look: pencil, at: [-78, 78], turn: 8, corners: [[-50, -4], [50, -4], [50, 4], [-50, 4]]}
      - {look: pencil, at: [78, -78], turn: 188, corners: [[-50, -4], [50, -4], [50, 4], [-50, 4]]}
  dice-box:
    name: {en: Dice Box, ja: 六角の箱}
    about:
      en: Six straight walls and nothing to hide behind. Corners are traps.
      ja: 6枚の壁だけで、隠れる場所はありません。隅は罠になります。
    corners: [[138, 0], [69, 120], [-69, 120], [-138, 0], [-69, -120], [69, -120]]
    cloth: slate
  moss-garden:
    name: {en: Moss Garden, ja: 苔の庭}
    about:
      en: Four stones to put at your back, or at your enemy's.
      ja: 4つの石。背にして守るか、敵を追い詰めるか。
    corners: [[-96, -102], [96, -102], [132, -66], [132, 66], [96, 102], [-96, 102], [-132, 66], [-132, -66]]
    cloth: moss
    things:
      - look: stone
        at: [-62, 34]
        corners: &boulder [[-25, -8], [-12, -19], [13, -17], [26, -2], [17, 16], [-4, 21], [-21, 11]]
      - {look: stone, at: [62, -34], turn: 180, corners: *boulder}
      - look: stone
        at: [44, 52]
        corners: &pebble [[-15, -5], [-4, -13], [12, -8], [15, 5], [2, 13], [-11, 9]]
      - {look: stone, at: [-44, -52], turn: 180, corners: *pebble}
  book-pass:
    name: {en: Book Pass, ja: 本の峠}
    about:
      en: Two books split the table, with one narrow pass between them.
      ja: 2冊の本が卓を分け、通れるのは間の狭い峠だけです。
    corners: [[-145, -95], [145, -95], [145, 95], [-145, 95]]
    things:
      - {look: book, at: [0, 65], corners: [[-24, -30], [24, -30], [24, 30], [-24, 30]]}
      - {look: book, at: [0, -65], turn: 180, corners: [[-24, -30], [24, -30], [24, 30], [-24, 30]]}
  corner-shelf:
    name: {en: Corner Shelf, ja: 隅の棚}
    about:
      en: Three sides, with a wooden block in the middle.
      ja: 三角形の棚。中央に積み木があります。
    corners: [[-125, -104], [125, -104], [153, -56], [28, 160], [-28, 160], [-153, -56]]
    cloth: teal
    things:
      - {look: block, corners: [[-30, 17], [0, -35], [30, 17]]}
