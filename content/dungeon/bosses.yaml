format: 1

seasons:
  1:
    last_round: 3
    flee_glory: -3
    tiers:
      - {strength: 9, glory: 2, damage: 3}
      - {strength: 13, glory: 4, damage: 2}
      - {strength: 17, glory: 6, damage: 1}
  2:
    last_round: 6
    flee_glory: -4
    tiers:
      - {strength: 14, glory: 3, damage: 4}
      - {strength: 18, glory: 5, damage: 3}
      - {strength: 22, glory: 7, damage: 2}
  3:
    last_round: 8
    flee_glory: -5
    tiers:
      - {strength: 18, glory: 4, damage: 5}
      - {strength: 23, glory: 6, damage: 4}
      - {strength: 28, glory: 8, damage: 3}

bosses:
  minotaur:
    name: {en: Minotaur, ja: 牛頭の魔人}
    season: 1
    weak_to: warrior
    reward: {level: 1}
    solo_gems: [A, D]
  gargoyle:
    name: {en: Gargoyle, ja: ガーゴイル}
    season: 1
    weak_to: wizard
    reward: {half: 1}
    solo_gems: [A, C]
  golem:
    name: {en: Golem, ja: ゴーレム}
    season: 1
    weak_to: rogue
    reward: {potion: 2}
    solo_gems: [B, D]
  mummy:
    name: {en: Mummy, ja: ミイラ}
    season: 1
    weak_to: cleric
    reward: {glory: 2}
    solo_gems: [B, C]
  giant:
    name: {en: Giant, ja: 巨人}
    season: 2
    weak_to: warrior
    reward: {level: 1}
    solo_gems: [E, F]
  vampire:
    name: {en: Vampire, ja: 吸血鬼}
    season: 2
    weak_to: cleric
    reward: {glory: 2}
    solo_gems: [F, G]
  chimera:
    name: {en: Chimera, ja: キマイラ}
    season: 2
    weak_to: rogue
    reward: {half: 1}
    solo_gems: [E, H]
  elemental:
    name: {en: Elemental, ja: 精霊}
    season: 2
    weak_to: wizard
    reward: {potion: 2}
    solo_gems: [G, H]
  hydra:
    name: {en: Hydra, ja: ヒュドラ}
    season: 3
    weak_to: rogue
    reward: {glory: 2}
  lich:
    name: {en: Lich, ja: リッチ}
    season: 3
    weak_to: cleric
    reward: {glory: 2}
  dragon:
    name: {en: Dragon, ja: ドラゴン}
    season: 3
    weak_to: warrior
    reward: {glory: 2}
  watcher:
    name: {en: Watcher, ja: 監視者}
    season: 3
    weak_to: wizard
    reward: {glory: 2}
