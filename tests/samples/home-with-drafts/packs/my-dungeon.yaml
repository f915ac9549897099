# Drawn in the editor of Ink & Dice. To play it, drop this file on the window.
format: 1
sheets:
  my-dungeon:
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    rooms:
      b2: {trap: true}
    floor: flags
dungeons:
  my-dungeon:
    sheet: my-dungeon
    bosses: {minotaur: d2, giant: d5, hydra: d7}
    name: 灯台
