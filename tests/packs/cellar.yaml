format: 1
powers:
  cartographer:
    name: {en: Cartographer, ja: 地図師}
    glory: -1
    effect: {always: {steps: 1}, triggers: [{when: room, every: 2, gain: {gem: 1}}]}
missions:
  stroll:
    name: Stroll
    count: {of: rim}
    need: 3
bosses:
  rat-king:
    name: Rat King
    season: 1
    weak_to: rogue
    reward: {gem: 1}
sheets:
  cellar:
    name: ワイン蔵
    size: [3, 4]
    entrances: [a1]
    tunnels: [[a2, c4]]
    halls: [[b3, c3]]
    walls: [a1-b1]
    water: [b1-b2]
    rooms:
      b2: {minion: {hero: rogue, level: 2}, gem: A}
      c2: {trap: true, loot: [level]}
dungeons:
  cellar-1:
    sheet: cellar
    bosses: {rat-king: a2, giant: b3, lich: a4}
    walls: [a3-a4]
