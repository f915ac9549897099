# House rules with the highest counts that `check` accepts.
format: 1
rules:
  dungeon:
    replaces: true
    dice_used: 4
    roll_again: {skull: 4}
    skull_damage: 1
    trap_damage: 2
    steps: 3
    boots_steps: 4
    brew: 3
    shield: 4
    half_glory: 1
    top_level_glory: 2
    resurrection_glory: -12
    missions: 4
    mission_glory: 10
    solo_mission_glory: [12, 11, 10]
    objective_glory: [5, 10, 15]
dice:
  red: {name: red, count: 2, colour: "#b03030", faces: {a: warrior, b: wizard, c: cleric, d: rogue, x: skull, 9: clover}}
tracks:
  levels: {replaces: true, most: 8, glory: {2: 2, 5: 10, 8: 30}}
  damage: {replaces: true, most: 36, glory: {4: -1, 13: -9, 22: -20, 36: -40}}
  potions: {replaces: true, most: 16, bonuses: {3: {level: 1}, 8: {slay: 1}, 16: {take: 1}}}
  gems: {replaces: true, most: 14, glory: {1: 3, 7: 30, 14: 100}, bonuses: {1: {step: 1}, 14: {half: 2}}}
  minions: {replaces: true, glory: {1: 1, 10: 20, 20: 50}, bonuses: {3: {potion: 1}}}
items:
  lantern: {name: {en: Lantern, ja: 提灯}, die: cleric, effect: {always: {trap_proof: true}}}
  rope: {name: {en: Rope, ja: 縄}, die: rogue, effect: {always: {steps: 1}}}
  flask: {name: {en: Flask, ja: 水筒}, effect: {always: {brew: 1}}}
  horn: {name: {en: Horn, ja: 角笛}, glory: 9, effect: {triggers: [{when: wall, gain: {gem: 1}}]}}
seasons:
  3:
    replaces: true
    last_round: 12
    flee_glory: -10
    tiers:
      - {strength: 20, glory: 4, damage: 12}
      - {strength: 26, glory: 8, damage: 8}
      - {strength: 32, glory: 12, damage: 4}
      - {strength: 38, glory: 16, damage: 0}
