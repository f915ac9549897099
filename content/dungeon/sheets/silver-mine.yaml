format: 1

sheets:
  # A sluice splits the mine from end to end. Five tunnels cross under it, each to another depth.
  silver-mine:
    name: {en: The Silver Mine, ja: 銀の坑道}
    floor: gravel
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[a2, f4], [f2, a4], [a3, f6], [f5, a7], [a6, f7]]
    halls: [[d3, e3]]
    walls: [a2-a3, b2-b3, e4-e5, f4-f5, a5-a6, b5-b6]
    water: [c1-d1, c2-d2, c3-d3, c4-d4, c5-d5, c6-d6, c7-d7]
    # Left empty for lairs: b2, b3, f3 (season 1); a5, c5, e5 (season 2); c6, d6, e7 (season 3).
    rooms:
      a1: {trap: true, loot: [level]}
      b1: {minion: {hero: warrior, level: 3}, loot: [potion]}
      c1: {loot: [half]}
      d1: {loot: [potion]}
      e1: {minion: {hero: rogue, level: 3}, loot: [level]}
      f1: {trap: true, loot: [half]}
      a2: {trap: true}
      c2: {minion: {hero: wizard, level: 3}, loot: [half]}
      d2: {minion: {hero: cleric, level: 4}, gem: A}
      e2: {minion: {hero: cleric, level: 3}, loot: [potion]}
      f2: {trap: true}
      a3: {trap: true, loot: [potion]}
      c3: {minion: {hero: warrior, level: 4}, gem: B}
      d3: {loot: [potion]}
      a4: {trap: true}
      b4: {trap: true, loot: [level]}
      c4: {minion: {hero: rogue, level: 4}, gem: C}
      d4: {trap: true, loot: [half, potion]}
      e4: {minion: {hero: wizard, level: 4}, gem: D}
      f4: {trap: true}
      b5: {minion: {hero: cleric, level: 5}, gem: E}
      d5: {trap: true, loot: [level]}
      f5: {trap: true, loot: [potion]}
      a6: {trap: true, loot: [half]}
      b6: {trap: true, loot: [potion]}
      e6: {minion: {hero: warrior, level: 5}, gem: F}
      f6: {trap: true}
      a7: {loot: [level]}
      b7: {trap: true, loot: [potion]}
      c7: {minion: {hero: rogue, level: 5}, gem: G}
      d7: {minion: {hero: wizard, level: 5}, gem: H}
      f7: {trap: true, loot: [half]}
