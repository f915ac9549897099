format: 1

sheets:
  # Flooded. One causeway leads to the island and one bridge to the north, so the amulet is worth most here.
  sunken-harbour:
    name: {en: The Sunken Harbour, ja: 沈んだ港}
    floor: planks
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[f2, a3], [f4, a5]]
    halls: [[b4, b5]]
    walls: [a1-a2, b2-b3, d4-e4, d5-e5, a6-a7, b6-b7]
    water: [a3-a4, b3-b4, b4-c4, b5-c5, c5-c6, d5-d6, c6-d6, e5-e6, d5-e5, d4-e4, d3-d4, d3-e3, d2-e2, e1-e2]
    # Left empty for lairs: a2, c3, e3 (season 1); a4, d5, e5 (season 2); d6, b7, f7 (season 3).
    rooms:
      a1: {loot: [potion]}
      b1: {minion: {hero: cleric, level: 3}, loot: [half]}
      c1: {trap: true, loot: [level]}
      d1: {minion: {hero: rogue, level: 3}, loot: [potion]}
      e1: {loot: [half]}
      f1: {minion: {hero: warrior, level: 3}, loot: [potion]}
      b2: {trap: true, loot: [half]}
      c2: {minion: {hero: wizard, level: 3}, loot: [level]}
      d2: {minion: {hero: warrior, level: 4}, gem: A}
      e2: {trap: true, loot: [potion, potion]}
      f2: {trap: true}
      a3: {trap: true}
      b3: {minion: {hero: rogue, level: 4}, gem: B}
      d3: {trap: true, loot: [half]}
      f3: {minion: {hero: wizard, level: 4}, gem: C}
      b4: {loot: [potion]}
      c4: {trap: true, loot: [level]}
      d4: {minion: {hero: cleric, level: 4}, gem: D}
      e4: {trap: true, loot: [potion]}
      f4: {trap: true}
      a5: {trap: true}
      c5: {minion: {hero: warrior, level: 5}, gem: E}
      f5: {trap: true, loot: [half]}
      a6: {minion: {hero: rogue, level: 5}, gem: F}
      b6: {trap: true, loot: [potion]}
      c6: {trap: true, loot: [level]}
      e6: {trap: true}
      f6: {loot: [level]}
      a7: {trap: true, loot: [half, potion]}
      c7: {minion: {hero: wizard, level: 5}, gem: G}
      d7: {trap: true}
      e7: {minion: {hero: cleric, level: 5}, gem: H}
