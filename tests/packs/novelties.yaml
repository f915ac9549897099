format: 1
sheets: {hut: {size: [2, 2], entrances: [a1]}}
dungeons: {hut: {sheet: hut, bosses: {golem: a1, giant: a2, lich: b2}}}
twists:
  hut:
    name: Short Rations
    picture: cauldron
    effect: {always: {brew: -1}, triggers: [{when: minion, every: 2, gain: {potion: 1}}]}
    medals: {bronze: 20, silver: 30, gold: 40}
fields:
  breakfast:
    name: Breakfast
    corners: [[0, 0], [320, 0], [320, 200], [0, 200]]
    cloth: indigo
    things:
      - {look: mug, across: 80, at: [90, 120]}
      - {look: book, corners: [[0, 0], [60, 0], [60, 90], [0, 90]], at: [230, 30], turn: 15}
styles:
  timid: {name: Timid, about: Keeps well away., weights: {danger: 2, approach: 0}}
scenarios:
  mouse-hunt:
    name: Mouse Hunt
    dice: [d4, d6, d6, d8, d8]
    options: {field: breakfast, beat_limit: 9}
    opponents:
      - {name: Nib, picture: face-fennick, style: timid, dice: [d4, d4, d4, d6, d6]}
    stars: {two: 4, three: 5}
puzzles:
  low-blow:
    goal: fall
    tips: 1
    best: tip a1 1
    theme: margin
    mine:
      - d6 showing 3 at 0 0 due 1
      - d8 showing 7 at -40 -30 turned 20 due 6
    theirs:
      - d6 showing 6 at 16.5 16.5 due 4 pressure 5
      - d12 showing 9 at 50 -40 due 8
