# What sets each chapter of the campaign apart, by its dungeon. `python -m tools.measuring.balance chapters` sets the medals.
format: 1

twists:
  open-gate:
    name: {en: A Parting Gift, ja: 旅の餞別}
    picture: potion
    effect: {once: {potion: 2}}
    medals: {bronze: 64, silver: 84, gold: 102}
  long-banquet:
    name: {en: Second Helpings, ja: おかわり}
    picture: cauldron
    effect: {always: {strength: -1}, triggers: [{when: room, every: 4, gain: {potion: 1}}]}
    medals: {bronze: 76, silver: 91, gold: 106}
  masquerade:
    name: {en: Borrowed Masks, ja: 借り物の仮面}
    picture: cloak
    effect: {always: {any_colour: true, against_minions: -1}}
    medals: {bronze: 54, silver: 77, gold: 97}
  silver-seam:
    name: {en: Silver Fever, ja: 銀の熱病}
    picture: gem
    effect: {always: {strength: -2}, triggers: [{when: gem, every: 2, gain: {half: 1}}]}
    medals: {bronze: 72, silver: 100, gold: 116}
  deepest-shaft:
    name: {en: The Smith's Forge, ja: 鍛冶師の炉}
    picture: half
    effect: {always: {brew: -1}, triggers: [{when: item, every: 2, gain: {level: 1}}]}
    medals: {bronze: 63, silver: 96, gold: 116}
  cave-in:
    name: {en: Dust and Rubble, ja: 土煙と瓦礫}
    picture: trap
    effect: {always: {against_minions: -2, trap_proof: true}}
    medals: {bronze: 51, silver: 77, gold: 95}
  drowned-crypt:
    name: {en: Restless Sleepers, ja: 眠れぬ死者}
    picture: minion-cleric
    effect: {always: {against_minions: -1}, triggers: [{when: minion, every: 3, gain: {level: 1}}]}
    medals: {bronze: 58, silver: 85, gold: 105}
  smugglers-way:
    name: {en: Travelling Light, ja: 身軽な旅}
    picture: boots
    effect: {always: {strength: -3, steps: 1}}
    medals: {bronze: 67, silver: 88, gold: 107}
  island-shrine:
    name: {en: Spring's Blessing, ja: 春の祝福}
    picture: clover
    effect: {always: {skull_proof: true}, triggers: [{when: potion, every: 5, gain: {gem: 1}}]}
    medals: {bronze: 75, silver: 97, gold: 108}
  low-tide:
    name: {en: Wading In, ja: 浅瀬渡り}
    picture: water
    effect: {always: {brew: -1, cross_water: true}}
    medals: {bronze: 55, silver: 82, gold: 101}
  siege:
    name: {en: The Battering Ram, ja: 破城槌}
    picture: wall
    effect: {always: {strength: -2, cross_walls: true}}
    medals: {bronze: 64, silver: 84, gold: 100}
  locked-court:
    name: {en: The Watcher's Gaze, ja: 監視者の眼差し}
    picture: watcher
    effect: {always: {strength: -3}}
    medals: {bronze: 47, silver: 68, gold: 87}
