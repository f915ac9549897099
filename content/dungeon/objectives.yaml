format: 1
objectives:
  weak-minions:
    name: {en: Pest Control, ja: 雑魚退治}
    count: {of: minions, level: 3}
    needs: [2, 3, 4]
    training: {warrior: black, wizard: white, cleric: black, rogue: white}
  tough-minions:
    name: {en: Fair Fights, ja: 腕試し}
    count: {of: minions, level: 4}
    needs: [2, 3, 4]
    training: {warrior: black, wizard: white, cleric: white, rogue: black}
  deadly-minions:
    name: {en: Big Game, ja: 大物狩り}
    count: {of: minions, level: 5}
    needs: [2, 3, 4]
    training: {warrior: white, wizard: black, cleric: black, rogue: white}
  minions:
    name: {en: No Quarter, ja: 一網打尽}
    count: {of: minions}
    needs: [4, 7, 10]
    training: {warrior: white, wizard: white, cleric: black, rogue: black}
  hazards:
    name: {en: The Hard Way, ja: 茨の道}
    count: {of: hazards}
    needs: [4, 7, 10]
    training: {warrior: white, wizard: white, cleric: black, rogue: black}
  columns:
    name: {en: Plumb Lines, ja: 縦の測量}
    count: {of: columns, cells: 4}
    needs: [4, 5, 6]
    training: {warrior: black, wizard: white, cleric: white, rogue: black}
  rows:
    name: {en: Floor by Floor, ja: 横の測量}
    count: {of: rows}
    needs: [1, 2, 3]
    training: {warrior: white, wizard: black, cleric: black, rogue: white}
  rooms:
    name: {en: Every Door, ja: すべての扉}
    count: {of: rooms}
    needs: [20, 25, 30]
    training: {warrior: black, wizard: white, cleric: black, rogue: white}
  rim:
    name: {en: Wall Walk, ja: 外壁づたい}
    count: {of: rim}
    needs: [10, 13, 16]
    training: {warrior: black, wizard: black, cleric: white, rogue: white}
  corners:
    name: {en: Far Reaches, ja: 四隅の果て}
    count: {of: corners}
    needs: [1, 2, 3]
    training: {warrior: black, wizard: white, cleric: black, rogue: white}
  elite:
    name: {en: The Very Best, ja: 精鋭ぞろい}
    count: {of: heroes, level: 5}
    needs: [2, 3, 4]
    training: {warrior: white, wizard: white, cleric: black, rogue: black}
  health:
    name: {en: Hale and Hearty, ja: 体が資本}
    count: {of: health}
    needs: [12, 16, 20]
    training: {warrior: white, wizard: black, cleric: white, rogue: black}
  potions:
    name: {en: Bottled Up, ja: 薬瓶の山}
    count: {of: potions}
    needs: [6, 9, 12]
    training: {warrior: white, wizard: black, cleric: white, rogue: black}
  items:
    name: {en: Masterworks, ja: 名品づくり}
    count: {of: items}
    needs: [2, 4, 7]
    training: {warrior: black, wizard: black, cleric: white, rogue: white}
  gems:
    name: {en: All That Glitters, ja: 輝きを求めて}
    count: {of: gems}
    needs: [2, 5, 7]
    training: {warrior: black, wizard: white, cleric: white, rogue: black}
  boss-glory:
    name: {en: Trophy Wall, ja: 武勲の証}
    count: {of: boss-glory}
    needs: [10, 15, 20]
    training: {warrior: white, wizard: black, cleric: black, rogue: white}
