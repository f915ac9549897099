format: 1

sheets:
  # Walled. A rampart runs round an inner court, with one door on each side; the cloak makes more.
  ring-fort:
    name: {en: The Ring Fort, ja: 環の城塞}
    floor: bricks
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[a3, f6], [f3, a7]]
    halls: [[c2, d2]]
    walls: [b2-b3, c2-c3, e2-e3, e3-f3, e5-f5, e6-f6, e6-e7, d6-d7, b6-b7, a6-b6, a4-b4, a3-b3, c5-d5, c6-d6]
    water: [a1-a2, b1-b2, e1-e2, f1-f2, b4-b5, c4-c5, c4-d4]
    # Left empty for lairs: f2, c3, a4 (season 1); e4, b5, f5 (season 2); c6, d6, f7 (season 3).
    rooms:
      a1: {minion: {hero: wizard, level: 3}, loot: [level]}
      b1: {loot: [potion]}
      c1: {trap: true, loot: [half]}
      d1: {trap: true, loot: [level]}
      e1: {loot: [half]}
      f1: {minion: {hero: cleric, level: 3}, loot: [potion]}
      a2: {minion: {hero: warrior, level: 4}, gem: A}
      b2: {minion: {hero: rogue, level: 3}, loot: [potion]}
      c2: {loot: [potion]}
      e2: {minion: {hero: warrior, level: 3}, loot: [half]}
      a3: {trap: true}
      b3: {minion: {hero: wizard, level: 4}, gem: B}
      d3: {trap: true, loot: [potion]}
      e3: {trap: true, loot: [level]}
      f3: {trap: true}
      b4: {trap: true, loot: [half, potion]}
      c4: {trap: true}
      d4: {minion: {hero: cleric, level: 4}, gem: C}
      f4: {minion: {hero: rogue, level: 4}, gem: D}
      a5: {trap: true, loot: [half]}
      c5: {minion: {hero: wizard, level: 5}, gem: E}
      d5: {trap: true, loot: [level]}
      e5: {trap: true, loot: [potion]}
      a6: {loot: [level]}
      b6: {trap: true, loot: [potion]}
      e6: {minion: {hero: warrior, level: 5}, gem: F}
      f6: {trap: true}
      a7: {trap: true}
      b7: {minion: {hero: cleric, level: 5}, gem: G}
      c7: {trap: true, loot: [half]}
      d7: {trap: true, loot: [potion]}
      e7: {minion: {hero: rogue, level: 5}, gem: H}
