# A small sheet where each thing can be met on its own. Every room but c4 to e4 is an entrance.
format: 1
sheets:
  drill:
    size: [5, 4]
    entrances: [a1, b1, c1, d1, e1, a2, b2, c2, d2, e2, a3, b3, c3, d3, e3, a4]
    tunnels: [[a1, e4], [d3, e3]]
    halls: [[a4, b4]]
    walls: [a1-b1, b1-b2, d3-e3]
    water: [a1-a2, b1-b2]
    rooms:
      c1: {trap: true}
      d1: {trap: true, loot: [potion]}
      e1: {gem: A}
      c2: {minion: {hero: warrior, level: 3}}
      d2: {minion: {hero: wizard, level: 4}, loot: [potion]}
      e2: {minion: {hero: cleric, level: 5}, gem: B}
      a3: {loot: [level]}
      b3: {loot: [half]}
      c3: {minion: {hero: rogue, level: 3}}
      c4: {gem: D}
      d4: {gem: E}
dungeons:
  drill:
    sheet: drill
    bosses: {minotaur: a1, vampire: b1, dragon: a2}
  drill-golem:
    sheet: drill
    bosses: {golem: a1, chimera: b1, lich: a2}
