format: 1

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

dice:
  white:
    name: {en: white, ja: 白}
    count: 3
    colour: "#f3ead3"
    faces: {1: warrior, 2: wizard, 3: cleric, 4: rogue, x: skull, 9: clover}
  black:
    name: {en: black, ja: 黒}
    count: 3
    colour: "#26232b"
    faces: {5: warrior, 6: wizard, 7: cleric, 8: rogue, x: skull, 0: boots}

heroes:
  warrior:
    name: {en: Warrior, ja: 戦士}
    minion: {en: Orc, ja: オーク}
    colour: "#c4503c"
    ability_level: 4
    ability: {always: {strength: 1}}
  wizard:
    name: {en: Wizard, ja: 魔術師}
    minion: {en: Bat, ja: 大蝙蝠}
    colour: "#8f6bbd"
    ability_level: 4
    ability: {always: {any_colour: true}}
  cleric:
    name: {en: Cleric, ja: 僧侶}
    minion: {en: Ghost, ja: 亡霊}
    colour: "#e0ab3c"
    ability_level: 4
    ability: {always: {skull_proof: true}}
  rogue:
    name: {en: Rogue, ja: 盗賊}
    minion: {en: Spider, ja: 大蜘蛛}
    colour: "#5f9e57"
    ability_level: 4
    ability: {once: {gem: 1}}

# A track's glory is that of the highest count reached.
tracks:
  levels:  # scored by the lowest hero
    most: 6
    glory: {2: 3, 3: 6, 4: 8, 5: 11, 6: 14}
  damage:
    most: 24
    glory: {3: -1, 6: -3, 9: -6, 12: -9, 15: -13, 18: -17, 21: -21, 24: -25}
  potions:
    most: 12
    bonuses: {4: {level: 1}, 8: {half: 1}, 12: {gem: 1}}
  gems:
    most: 10
    glory: {1: 3, 2: 6, 3: 10, 4: 15, 5: 20, 6: 25, 7: 30, 8: 36, 9: 42, 10: 48}
    bonuses: {2: {half: 1}, 4: {potion: 1}, 6: {level: 1}, 8: {potion: 1}, 10: {half: 1}}
  minions:
    glory: {1: 1, 2: 3, 3: 4, 4: 6, 5: 8, 6: 10, 7: 12, 8: 14, 9: 16, 10: 19, 11: 22, 12: 25}
