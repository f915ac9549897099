format: 1

sheets:
  # Four halls make every walk short, and fill rows and columns fast; but no entrance is safe.
  winter-palace:
    name: {en: The Winter Palace, ja: 冬の宮殿}
    floor: marble
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[a3, f3], [f6, a7]]
    halls: [[c2, b2, d2], [e4, e3, e5], [b4, b5], [d7, c7, e7]]
    walls: [b2-b3, d2-d3, a4-b4, e4-f4, c6-c7, e6-e7]
    water: [a5-a6, b5-b6, c5-c6, b4-c4, c3-c4, d3-d4, d4-e4]
    # Left empty for lairs: f2, c3 (season 1); b4, f5 (season 2); a6, d7 (season 3).
    rooms:
      a1: {minion: {hero: rogue, level: 3}, loot: [potion]}
      b1: {trap: true, loot: [level]}
      c1: {minion: {hero: warrior, level: 3}, loot: [half]}
      d1: {trap: true, loot: [potion, potion]}
      e1: {minion: {hero: cleric, level: 3}, loot: [level]}
      f1: {trap: true, loot: [half]}
      a2: {minion: {hero: wizard, level: 4}, gem: A}
      c2: {minion: {hero: wizard, level: 3}, loot: [potion]}
      e2: {trap: true, loot: [half]}
      a3: {trap: true}
      b3: {trap: true, loot: [potion]}
      d3: {minion: {hero: cleric, level: 4}, gem: B}
      f3: {trap: true}
      a4: {minion: {hero: warrior, level: 4}, gem: C}
      c4: {trap: true, loot: [level]}
      d4: {trap: true, loot: [half]}
      e4: {trap: true, loot: [potion]}
      f4: {minion: {hero: rogue, level: 4}, gem: D}
      a5: {trap: true, loot: [half]}
      c5: {minion: {hero: cleric, level: 5}, gem: E}
      d5: {loot: [potion]}
      b6: {trap: true, loot: [potion]}
      c6: {trap: true, loot: [level]}
      d6: {trap: true, loot: [potion]}
      e6: {minion: {hero: wizard, level: 5}, gem: F}
      f6: {trap: true, loot: [level]}
      a7: {trap: true, loot: [half]}
      b7: {minion: {hero: warrior, level: 5}, gem: G}
      f7: {minion: {hero: rogue, level: 5}, gem: H}
