format: 1
missions:
  one-at-6:
    name: {en: A Legend, ja: 生ける伝説}
    count: {of: heroes, level: 6}
    need: 1
  two-at-5:
    name: {en: Twin Stars, ja: 双璧}
    count: {of: heroes, level: 5}
    need: 2
  three-at-4:
    name: {en: Old Hands, ja: 歴戦の三人}
    count: {of: heroes, level: 4}
    need: 3
  all-at-3:
    name: {en: Fellowship, ja: 足並みそろえて}
    count: {of: heroes, level: 3}
    need: 4
  health-12:
    name: {en: Stout Hearts, ja: 頑健な一行}
    count: {of: health}
    need: 12
  rooms-15:
    name: {en: Long March, ja: 長い行軍}
    count: {of: rooms}
    need: 15
  full-row:
    name: {en: Wall to Wall, ja: 端から端まで}
    count: {of: rows}
    need: 1
  full-column:
    name: {en: Deep Shaft, ja: 最奥への道}
    count: {of: columns}
    need: 1
  corners-2:
    name: {en: Dark Corners, ja: 暗い片隅}
    count: {of: corners}
    need: 2
  lairs-3:
    name: {en: House Calls, ja: 巣穴めぐり}
    count: {of: lairs}
    need: 3
  traps-5:
    name: {en: Sore Feet, ja: 罠を踏み越えて}
    count: {of: traps}
    need: 5
  minions-6:
    name: {en: Clean Sweep, ja: 掃討作戦}
    count: {of: minions}
    need: 6
  minion-levels-3:
    name: {en: All Comers, ja: 相手を選ばず}
    count: {of: minion-levels}
    need: 3
  gems-4:
    name: {en: Full Pockets, ja: ふくらむ懐}
    count: {of: gems}
    need: 4
  potions-8:
    name: {en: Full Cellar, ja: 薬の蓄え}
    count: {of: potions}
    need: 8
  items-4:
    name: {en: Well Kitted, ja: 万全の装備}
    count: {of: items}
    need: 4
