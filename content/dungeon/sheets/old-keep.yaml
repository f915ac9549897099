format: 1

sheets:
  # A brook shuts off the west wing and a moat the north-east tower: each has a long way
  # round, and a short one for the amulet. The tunnels save steps, but every mouth is trapped.
  old-keep:
    name: {en: The Old Keep, ja: 古き砦}
    floor: flags
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[a2, f4], [a6, f6]]
    halls: [[d3, d4]]
    walls: [a1-a2, e1-e2, c2-c3, e4-f4, d5-d6, a6-a7]
    water: [a3-a4, b3-b4, b4-c4, c4-c5, d7-e7, d6-e6, e5-e6]
    # Left empty for lairs: c2, b3, f3 (season 1); a5, c5, f5 (season 2); d6, b7, f7 (season 3).
    rooms:
      a1: {minion: {hero: warrior, level: 3}, loot: [level]}
      b1: {trap: true, loot: [half]}
      c1: {loot: [potion]}
      d1: {minion: {hero: wizard, level: 3}, loot: [potion]}
      e1: {loot: [potion]}
      f1: {minion: {hero: rogue, level: 3}, loot: [potion]}
      a2: {trap: true}
      b2: {minion: {hero: cleric, level: 3}, loot: [half]}
      d2: {trap: true, loot: [half]}
      e2: {minion: {hero: wizard, level: 4}, gem: A}
      f2: {trap: true, loot: [potion, potion]}
      a3: {minion: {hero: rogue, level: 4}, gem: B}
      c3: {trap: true}
      d3: {loot: [potion]}
      e3: {trap: true, loot: [level]}
      a4: {minion: {hero: warrior, level: 4}, gem: D}
      b4: {loot: [level]}
      c4: {trap: true}
      e4: {minion: {hero: cleric, level: 4}, gem: C}
      f4: {trap: true}
      b5: {trap: true, loot: [half]}
      d5: {minion: {hero: rogue, level: 5}, gem: E}
      e5: {trap: true}
      a6: {trap: true}
      b6: {minion: {hero: cleric, level: 5}, gem: F}
      c6: {trap: true, loot: [potion]}
      e6: {trap: true, loot: [level]}
      f6: {trap: true, loot: [half]}
      a7: {minion: {hero: wizard, level: 5}, gem: G}
      c7: {trap: true, loot: [level]}
      d7: {trap: true, loot: [half, potion]}
      e7: {minion: {hero: warrior, level: 5}, gem: H}
