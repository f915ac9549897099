# House rules with the lowest counts that `check` accepts, and the smallest sheet.
format: 1
rules:
  dungeon:
    replaces: true
    dice_used: 1
    roll_again: {}
    skull_damage: 0
    trap_damage: 0
    steps: 1
    boots_steps: 1
    brew: 1
    shield: 0
    half_glory: 0
    top_level_glory: 0
    resurrection_glory: 0
    missions: 1
    mission_glory: 0
    solo_mission_glory: [0]
    objective_glory: [0, 0, 0]
dice:
  white: {replaces: true, name: white, count: 1, colour: "#f3ead3", faces: {1: warrior, 2: wizard, 3: cleric, 4: rogue, x: skull, y: skull}}
  black: {replaces: true, name: black, count: 1, colour: "#26232b", faces: {5: warrior, 6: wizard, x: skull, y: skull, z: skull, 0: boots}}
tracks:
  levels: {replaces: true, most: 1}
  damage: {replaces: true, most: 1}
  potions: {replaces: true, most: 1}
  gems: {replaces: true, most: 1}
  minions: {replaces: true}
seasons:
  1: {replaces: true, last_round: 1, flee_glory: 0, tiers: [{strength: 0, glory: 0, damage: 0}]}
  2: {replaces: true, last_round: 2, flee_glory: 0, tiers: [{strength: 0, glory: 1, damage: 9}]}
  3: {replaces: true, last_round: 3, flee_glory: 0, tiers: [{strength: 999, glory: 1, damage: 0}]}
sheets:
  corridor: {size: [1, 3], entrances: [a1, a2], tunnels: [[a1, a3], [a2, a3]]}
dungeons:
  corridor: {sheet: corridor, bosses: {golem: a1, giant: a2, lich: a3}}
