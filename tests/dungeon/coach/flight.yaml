format: 1
game: dungeon
seed: 73301
dungeon: island-shrine
options: {missions: true, distinct_faces: true, real_dice: false}
players:
- {name: Normal 1, bot: normal}
moves:
- missions full-column lairs-3 two-at-5
- deal health weak-minions seer merchant
- keep health seer
- end
- roll 4 9 1 6 6 6
- 4 move
- go e1
- craft cauldron
- go d1
- 9 move
- go c1
- level cleric
- go c2
- level cleric
- 1 brew
- end
- roll 3 9 4 x 8 5
- 3 move
- go d2
- go d3
- craft cauldron
- level rogue
- 9 craft crown
- 4 move
- go c3
- go b3
- craft amulet
- end
- roll 2 1 2 0 6 x
- 2 craft crown
- 0 move
- go a3
- go a2
- go b2
- craft cloak
- 1 move
- go b1
- craft amulet
- go a1
- end
- roll 4 x 3 5 5 x
- 4 craft cloak
- 3 craft book
- 5 craft book
- level rogue
- end
- roll x x 9 7 7 8
- 8 level rogue
- 9 level wizard
- 7 move
- go b1
- go c1
- end
- roll 1 1 x 0 8 7
- 1 craft sword
- 0 move
- go d1
- go e1
- go e2
- craft sword
- 8 move
- go e3
- go f3
- end
- roll 2 4 x 6 x 5
- 2 brew
- 4 move
- go f4
- go e4
- 6 move
- go d4
- go c4
- level warrior
- end
- roll 2 x 3 8 x 5
- 2 move
- go d4
- go d5
- 3 craft armour
- 8 move
- go c5
- level warrior
- go c6
- level wizard
- end
content:
  rules:
    dungeon:
      dice_used: 3
      roll_again: {skull: 3, clover: 3}
      skull_damage: 1
      trap_damage: 1
      steps: 2
      boots_steps: 3
      brew: 2
      shield: 2
      half_glory: 1
      top_level_glory: 1
      resurrection_glory: -9
      missions: 3
      mission_glory: 4
      solo_mission_glory: [6, 5, 4, 4, 3, 3, 2, 1]
      objective_glory: [2, 4, 6]
  tracks:
    levels:
      most: 6
      glory: {2: 3, 3: 6, 4: 8, 5: 11, 6: 14}
    damage:
      most: 24
      glory: {3: -1, 6: -3, 9: -6, 12: -9, 15: -13, 18: -17, 21: -21, 24: -25}
    potions:
      most: 12
      bonuses:
        4: {level: 1}
        8: {half: 1}
        12: {gem: 1}
    gems:
      most: 10
      glory: {1: 3, 2: 6, 3: 10, 4: 15, 5: 20, 6: 25, 7: 30, 8: 36, 9: 42, 10: 48}
      bonuses:
        2: {half: 1}
        4: {potion: 1}
        6: {level: 1}
        8: {potion: 1}
        10: {half: 1}
    minions:
      glory: {1: 1, 2: 3, 3: 4, 4: 6, 5: 8, 6: 10, 7: 12, 8: 14, 9: 16, 10: 19, 11: 22, 12: 25}
  dice:
    white:
      name: {en: white, ja: 白}
      count: 3
      colour: '#f3ead3'
      faces: {'1': warrior, '2': wizard, '3': cleric, '4': rogue, x: skull, '9': clover}
    black:
      name: {en: black, ja: 黒}
      count: 3
      colour: '#26232b'
      faces: {'5': warrior, '6': wizard, '7': cleric, '8': rogue, x: skull, '0': boots}
  heroes:
    warrior:
      name: {en: Warrior, ja: 戦士}
      minion: {en: Orc, ja: オーク}
      colour: '#c4503c'
      ability_level: 4
      ability:
        always: {strength: 1}
    wizard:
      name: {en: Wizard, ja: 魔術師}
      minion: {en: Bat, ja: 大蝙蝠}
      colour: '#8f6bbd'
      ability_level: 4
      ability:
        always: {any_colour: true}
    cleric:
      name: {en: Cleric, ja: 僧侶}
      minion: {en: Ghost, ja: 亡霊}
      colour: '#e0ab3c'
      ability_level: 4
      ability:
        always: {skull_proof: true}
    rogue:
      name: {en: Rogue, ja: 盗賊}
      minion: {en: Spider, ja: 大蜘蛛}
      colour: '#5f9e57'
      ability_level: 4
      ability:
        once: {gem: 1}
  items:
    sword:
      name: {en: Sword, ja: 剣}
      die: warrior
      effect:
        always: {strength: 3}
    staff:
      name: {en: Staff, ja: 杖}
      die: wizard
      glory: -1
      effect:
        once: {slay: 2}
    amulet:
      name: {en: Amulet, ja: 護符}
      die: cleric
      glory: 1
      effect:
        always: {cross_water: true}
    cloak:
      name: {en: Cloak, ja: 外套}
      die: rogue
      effect:
        always: {cross_walls: true}
    crown:
      name: {en: Crown, ja: 王冠}
      glory: 4
    cauldron:
      name: {en: Cauldron, ja: 大釜}
      effect:
        once: {potion: 3}
    armour:
      name: {en: Armour, ja: 鎧}
      glory: 2
      effect:
        always: {against_minions: 1}
    book:
      name: {en: Book, ja: 魔導書}
      glory: 3
      effect:
        once: {level: 1}
  seasons:
    '1':
      last_round: 3
      flee_glory: -3
      tiers:
      - {strength: 9, glory: 2, damage: 3}
      - {strength: 13, glory: 4, damage: 2}
      - {strength: 17, glory: 6, damage: 1}
    '2':
      last_round: 6
      flee_glory: -4
      tiers:
      - {strength: 14, glory: 3, damage: 4}
      - {strength: 18, glory: 5, damage: 3}
      - {strength: 22, glory: 7, damage: 2}
    '3':
      last_round: 8
      flee_glory: -5
      tiers:
      - {strength: 18, glory: 4, damage: 5}
      - {strength: 23, glory: 6, damage: 4}
      - {strength: 28, glory: 8, damage: 3}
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
  powers:
    smith:
      name: {en: Smith, ja: 鍛冶師}
      effect:
        once: {half: 2}
      glory: -3
    veteran:
      name: {en: Veteran, ja: 古参兵}
      effect:
        once: {level: 2}
      glory: -3
    healer:
      name: {en: Healer, ja: 癒し手}
      effect:
        once: {potion: 2}
      glory: 2
    assassin:
      name: {en: Assassin, ja: 暗殺者}
      effect:
        once: {slay: 2}
    prospector:
      name: {en: Prospector, ja: 山師}
      effect:
        once: {take: 1}
    psion:
      name: {en: Psion, ja: 念術師}
      effect:
        always: {wrong_colours: 1}
      glory: 2
    seer:
      name: {en: Seer, ja: 予言者}
      effect:
        always: {skulls_ignored: 1}
      glory: 2
    scout:
      name: {en: Scout, ja: 斥候}
      effect:
        always: {trap_proof: true}
      glory: -2
    barbarian:
      name: {en: Barbarian, ja: 蛮族}
      effect:
        always: {boss_proof: true}
    berserker:
      name: {en: Berserker, ja: 狂戦士}
      effect:
        always: {strength: 2}
      glory: -2
    ranger:
      name: {en: Ranger, ja: 野伏}
      effect:
        triggers:
        - when: water
          gain: {step: 1}
      glory: -1
    merchant:
      name: {en: Merchant, ja: 商人}
      effect:
        triggers:
        - when: gem
          gain: {potion: 1}
      glory: -1
    alchemist:
      name: {en: Alchemist, ja: 錬金術師}
      effect:
        always: {brew: 1}
      glory: -1
    noble:
      name: {en: Noble, ja: 貴族}
      effect:
        triggers:
        - when: level
          gain: {half: 1}
          at: 5
      glory: -1
    shaman:
      name: {en: Shaman, ja: 呪術師}
      effect:
        triggers:
        - when: minion
          gain: {potion: 1}
          every: 3
      glory: 3
    hunter:
      name: {en: Hunter, ja: 狩人}
      effect:
        triggers:
        - when: minion
          gain: {half: 1}
          every: 3
      glory: -2
  bosses:
    mummy:
      name: {en: Mummy, ja: ミイラ}
      season: '1'
      weak_to: cleric
      reward: {glory: 2}
      solo_gems: [b, c]
    elemental:
      name: {en: Elemental, ja: 精霊}
      season: '2'
      weak_to: wizard
      reward: {potion: 2}
      solo_gems: [g, h]
    hydra:
      name: {en: Hydra, ja: ヒュドラ}
      season: '3'
      weak_to: rogue
      reward: {glory: 2}
  sheets:
    sunken-harbour:
      size: [6, 7]
      entrances: [a1, b1, c1, d1, e1, f1]
      name: {en: The Sunken Harbour, ja: 沈んだ港}
      tunnels:
      - [f2, a3]
      - [f4, a5]
      halls:
      - [b4, b5]
      walls: [a1-a2, b2-b3, d4-e4, d5-e5, a6-a7, b6-b7]
      water: [a3-a4, b3-b4, b4-c4, b5-c5, c5-c6, d5-d6, c6-d6, e5-e6, d5-e5, d4-e4, d3-d4, d3-e3, d2-e2, e1-e2]
      rooms:
        a1:
          loot: [potion]
        b1:
          minion: {hero: cleric, level: 3}
          loot: [half]
        c1:
          trap: true
          loot: [level]
        d1:
          minion: {hero: rogue, level: 3}
          loot: [potion]
        e1:
          loot: [half]
        f1:
          minion: {hero: warrior, level: 3}
          loot: [potion]
        b2:
          trap: true
          loot: [half]
        c2:
          minion: {hero: wizard, level: 3}
          loot: [level]
        d2:
          minion: {hero: warrior, level: 4}
          gem: a
        e2:
          trap: true
          loot: [potion, potion]
        f2: {trap: true}
        a3: {trap: true}
        b3:
          minion: {hero: rogue, level: 4}
          gem: b
        d3:
          trap: true
          loot: [half]
        f3:
          minion: {hero: wizard, level: 4}
          gem: c
        b4:
          loot: [potion]
        c4:
          trap: true
          loot: [level]
        d4:
          minion: {hero: cleric, level: 4}
          gem: d
        e4:
          trap: true
          loot: [potion]
        f4: {trap: true}
        a5: {trap: true}
        c5:
          minion: {hero: warrior, level: 5}
          gem: e
        f5:
          trap: true
          loot: [half]
        a6:
          minion: {hero: rogue, level: 5}
          gem: f
        b6:
          trap: true
          loot: [potion]
        c6:
          trap: true
          loot: [level]
        e6: {trap: true}
        f6:
          loot: [level]
        a7:
          trap: true
          loot: [half, potion]
        c7:
          minion: {hero: wizard, level: 5}
          gem: g
        d7: {trap: true}
        e7:
          minion: {hero: cleric, level: 5}
          gem: h
      floor: planks
  dungeons:
    island-shrine:
      sheet: sunken-harbour
      bosses: {mummy: a2, elemental: e3, hydra: d5}
      name: {en: The Island Shrine, ja: 島の祠}
      story: {en: 'Primroses are out on the island in the harbour, so spring has rested there. The shrine''s keeper
          has three heads, and no boat.', ja: 港の小島に桜草が咲いた。春がそこで休んだのだ。祠の番人には首が三つあるが、渡し舟は一艘もない。}
      walls: [b1-c1, b2-c2, c2-c3, f5-f6, c4-d4, d7-e7]
      medals: {bronze: 49, silver: 78, gold: 95}
