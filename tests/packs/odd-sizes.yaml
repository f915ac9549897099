# New cards, and sheets of every shape, with no Python.
format: 1

powers:
  trapper:
    name: {en: Trapper, ja: 罠師}
    glory: -1
    effect: {triggers: [{when: trap, every: 2, gain: {level: 1}}]}

missions:
  beat-the-bounds:
    name: {en: Beat the Bounds, ja: 外周めぐり}
    count: {of: rim}
    need: 7

bosses:
  bog-hag:
    name: {en: Bog Hag, ja: 沼の魔女}
    season: 1
    weak_to: cleric
    reward: {gem: 1, glory: 1}
    solo_gems: [A]

sheets:
  odd-5x5:
    name: {en: The Pantry, ja: 食料庫}
    size: [5, 5]
    entrances: [b1, d1]
    tunnels: [[a2, e4]]
    halls: [[c3, c4]]
    walls: [b1-c1, d2-d3, a4-b4]
    water: [b2-b3, d4-d5]
    rooms:
      a1: {trap: true, loot: [potion]}
      b1: {trap: true, loot: [potion]}
      c1: {minion: {hero: wizard, level: 3}, loot: [half]}
      d1: {minion: {hero: warrior, level: 3}, loot: [level]}
      e1: {loot: [potion]}
      a2: {trap: true}
      b2: {trap: true, loot: [half]}
      d2: {minion: {hero: cleric, level: 3}, gem: A}
      e2: {trap: true, loot: [half]}
      a3: {minion: {hero: rogue, level: 4}, gem: B}
      b3: {minion: {hero: cleric, level: 5}, gem: E}
      c3: {loot: [potion]}
      d3: {loot: [half]}
      e3: {minion: {hero: warrior, level: 4}, gem: C}
      b4: {loot: [level]}
      d4: {minion: {hero: rogue, level: 5}, gem: F}
      e4: {loot: [potion]}
      a5: {trap: true, loot: [level]}
      b5: {trap: true, loot: [potion]}
      c5: {minion: {hero: wizard, level: 4}, gem: D}
      d5: {loot: [potion]}
  odd-9x9:
    name: {en: The Undercity, ja: 地下都市}
    size: [9, 9]
    entrances: [b1, e1, h1, a5]
    tunnels: [[a2, i7], [i2, c9], [e3, e7]]
    halls: [[d5, e5, f5], [g7, h7]]
    walls: [a3-b3, c2-c3, d2-d3, f2-g2, g3-g4, h4-h5, b6-c6, c6-c7, e8-f8, f8-f9, h8-i8, a7-a8]
    water: [b4-b5, c4-c5, c4-d4, f6-f7, f6-g6, g5-g6, h5-h6, d7-d8, e7-e8]
    rooms:
      b1: {loot: [potion]}
      c1: {minion: {hero: rogue, level: 3}, loot: [half]}
      d1: {loot: [potion]}
      e1: {trap: true, loot: [potion]}
      f1: {minion: {hero: wizard, level: 3}}
      g1: {trap: true, loot: [potion]}
      h1: {minion: {hero: wizard, level: 3}, loot: [potion]}
      i1: {minion: {hero: warrior, level: 3}, loot: [half]}
      a2: {minion: {hero: wizard, level: 4}}
      b2: {trap: true, loot: [level]}
      c2: {minion: {hero: warrior, level: 4}, loot: [half]}
      e2: {trap: true}
      f2: {loot: [potion]}
      g2: {minion: {hero: cleric, level: 3}, loot: [potion]}
      i2: {minion: {hero: rogue, level: 4}}
      a3: {minion: {hero: cleric, level: 4}, gem: A}
      b3: {trap: true, loot: [half]}
      c3: {trap: true}
      d3: {loot: [level]}
      e3: {loot: [potion]}
      g3: {loot: [level]}
      h3: {trap: true, loot: [potion]}
      i3: {loot: [level]}
      c4: {loot: [potion]}
      d4: {trap: true, loot: [half]}
      e4: {trap: true}
      f4: {loot: [half]}
      g4: {minion: {hero: wizard, level: 4}, gem: D}
      h4: {trap: true, loot: [level]}
      i4: {trap: true}
      a5: {minion: {hero: warrior, level: 3}}
      b5: {minion: {hero: cleric, level: 3}}
      c5: {trap: true, loot: [half]}
      d5: {trap: true, loot: [potion]}
      g5: {trap: true}
      h5: {loot: [potion]}
      i5: {trap: true, loot: [level]}
      a6: {trap: true, loot: [potion]}
      b6: {loot: [level]}
      d6: {minion: {hero: rogue, level: 5}, gem: F}
      e6: {trap: true, loot: [level]}
      f6: {trap: true, loot: [potion]}
      g6: {trap: true, loot: [half]}
      h6: {minion: {hero: cleric, level: 5}, gem: I}
      i6: {trap: true}
      a7: {loot: [level]}
      b7: {loot: [potion]}
      c7: {loot: [potion]}
      d7: {minion: {hero: cleric, level: 5}, gem: E}
      e7: {minion: {hero: warrior, level: 4}, gem: C}
      g7: {loot: [half]}
      i7: {loot: [level]}
      a8: {trap: true, loot: [potion]}
      b8: {loot: [potion]}
      c8: {loot: [potion]}
      d8: {loot: [potion]}
      e8: {loot: [half]}
      f8: {trap: true, loot: [half]}
      g8: {minion: {hero: warrior, level: 5}, gem: G}
      h8: {trap: true, loot: [potion]}
      a9: {minion: {hero: rogue, level: 5}, gem: J}
      b9: {loot: [level]}
      c9: {minion: {hero: rogue, level: 4}, gem: B}
      d9: {trap: true}
      e9: {minion: {hero: wizard, level: 5}, gem: H}
      h9: {loot: [potion]}
  odd-12x12:
    name: {en: The Endless Vaults, ja: 果てなき地下蔵}
    size: [12, 12]
    entrances: [f1, g1, a6, l7, f12]
    tunnels: [[a1, l12], [l1, a12], [c3, j10], [j3, c10], [a9, l4]]
    halls: [[e6, f6, g6], [c7, c8, d7, d8], [j7, j8]]
    walls: [b2-c2, d3-d4, e3-e4, h2-i2, k4-k5, b5-b6, h7-h8, e9-f9, f10-f11, i10-i11, b10-b11, k9-l9]
    water: [f4-f5, g4-g5, h4-h5, h5-i5, d5-e5, d9-e9, g9-g10, h9-h10, j5-j6, k5-k6]
    rooms:
      a1: {trap: true, loot: [potion]}
      b1: {loot: [level]}
      c1: {trap: true, loot: [level]}
      d1: {trap: true, loot: [half]}
      e1: {loot: [level]}
      g1: {trap: true, loot: [half]}
      h1: {loot: [half]}
      i1: {loot: [potion]}
      j1: {trap: true}
      l1: {loot: [half]}
      a2: {loot: [potion]}
      c2: {trap: true, loot: [half]}
      d2: {minion: {hero: wizard, level: 3}}
      e2: {minion: {hero: cleric, level: 3}}
      f2: {minion: {hero: warrior, level: 3}, loot: [half]}
      g2: {loot: [half]}
      j2: {loot: [potion]}
      k2: {minion: {hero: rogue, level: 12}, loot: [potion, level]}
      l2: {minion: {hero: wizard, level: 5}, gem: D}
      a3: {loot: [level]}
      d3: {minion: {hero: cleric, level: 4}, loot: [potion]}
      f3: {trap: true, loot: [half]}
      h3: {loot: [potion]}
      j3: {loot: [potion]}
      k3: {trap: true}
      l3: {minion: {hero: wizard, level: 4}, loot: [level]}
      a4: {loot: [half]}
      b4: {minion: {hero: warrior, level: 3}}
      c4: {trap: true, loot: [level]}
      d4: {trap: true, loot: [potion]}
      f4: {loot: [potion]}
      g4: {minion: {hero: rogue, level: 3}, loot: [half]}
      h4: {loot: [half]}
      i4: {loot: [half]}
      k4: {minion: {hero: warrior, level: 4}, loot: [potion]}
      a5: {loot: [half]}
      b5: {loot: [potion]}
      c5: {loot: [level]}
      e5: {trap: true}
      g5: {minion: {hero: warrior, level: 5}, gem: K}
      h5: {trap: true, loot: [potion]}
      j5: {trap: true}
      k5: {loot: [potion]}
      l5: {trap: true, loot: [potion]}
      b6: {trap: true}
      c6: {trap: true}
      d6: {trap: true}
      e6: {loot: [potion]}
      h6: {trap: true, loot: [potion]}
      j6: {loot: [half]}
      k6: {trap: true, loot: [half]}
      l6: {trap: true, loot: [level]}
      a7: {loot: [half]}
      b7: {loot: [potion, half, level]}
      c7: {trap: true, loot: [level]}
      f7: {minion: {hero: wizard, level: 5}, gem: H}
      h7: {minion: {hero: rogue, level: 4}, gem: B}
      i7: {minion: {hero: cleric, level: 4}, loot: [potion]}
      j7: {trap: true}
      k7: {minion: {hero: wizard, level: 3}, loot: [level]}
      l7: {trap: true, loot: [potion]}
      a8: {trap: true}
      b8: {loot: [half]}
      e8: {minion: {hero: wizard, level: 4}, loot: [level]}
      f8: {minion: {hero: warrior, level: 5}, gem: G}
      g8: {minion: {hero: rogue, level: 5}, gem: F}
      i8: {minion: {hero: warrior, level: 3}}
      k8: {trap: true, loot: [half]}
      l8: {trap: true}
      c9: {loot: [potion]}
      d9: {loot: [level]}
      e9: {minion: {hero: warrior, level: 4}}
      g9: {loot: [potion]}
      h9: {minion: {hero: rogue, level: 5}, gem: J}
      i9: {minion: {hero: cleric, level: 4}, gem: A}
      j9: {minion: {hero: cleric, level: 3}, loot: [potion]}
      k9: {minion: {hero: rogue, level: 4}}
      a10: {trap: true, loot: [potion]}
      b10: {minion: {hero: cleric, level: 5}, gem: I}
      c10: {trap: true}
      d10: {trap: true, loot: [potion]}
      f10: {minion: {hero: rogue, level: 4}, loot: [potion]}
      g10: {minion: {hero: wizard, level: 3}, loot: [level]}
      h10: {trap: true}
      i10: {minion: {hero: wizard, level: 5}, gem: L}
      l10: {loot: [level]}
      b11: {minion: {hero: warrior, level: 5}, gem: C}
      c11: {trap: true}
      e11: {trap: true, loot: [potion]}
      f11: {loot: [potion]}
      g11: {trap: true, loot: [level]}
      i11: {loot: [potion]}
      j11: {trap: true}
      k11: {minion: {hero: cleric, level: 5}, gem: E}
      l11: {trap: true, loot: [potion]}
      a12: {loot: [potion]}
      b12: {loot: [potion]}
      c12: {trap: true, loot: [potion]}
      d12: {minion: {hero: rogue, level: 3}, loot: [potion]}
      e12: {loot: [level]}
      f12: {loot: [level]}
      g12: {trap: true}
      h12: {loot: [potion]}
      i12: {trap: true, loot: [potion]}
      k12: {trap: true}
      l12: {trap: true, loot: [potion]}
  odd-3x8:
    name: {en: The Well, ja: 古井戸}
    size: [3, 8]
    entrances: [b8]
    tunnels: [[a7, c2]]
    walls: [a6-b6, b4-c4, b2-b3]
    water: [b5-b6, a3-b3]
    rooms:
      a1: {trap: true, loot: [half]}
      c1: {trap: true}
      a2: {minion: {hero: rogue, level: 5}, gem: F}
      b2: {trap: true, loot: [potion]}
      c2: {minion: {hero: wizard, level: 4}, gem: D}
      b3: {trap: true, loot: [potion]}
      c3: {loot: [potion]}
      b4: {trap: true, loot: [half]}
      c4: {loot: [potion]}
      a5: {loot: [potion]}
      b5: {loot: [potion]}
      c5: {minion: {hero: cleric, level: 5}, gem: E}
      a6: {minion: {hero: warrior, level: 4}, gem: C}
      b6: {trap: true, loot: [level]}
      a7: {minion: {hero: rogue, level: 4}, gem: B}
      b7: {loot: [level]}
      c7: {minion: {hero: cleric, level: 3}, gem: A}
      a8: {minion: {hero: wizard, level: 3}, loot: [level]}
      b8: {minion: {hero: warrior, level: 3}, loot: [potion]}
      c8: {loot: [half]}
  odd-10x3:
    name: {en: The Gallery, ja: 長廊}
    size: [10, 3]
    entrances: [a2, j2, e2]
    tunnels: [[b3, i1]]
    halls: [[f3, g3]]
    walls: [b1-b2, c2-d2, h2-h3]
    water: [d1-d2, g1-h1, g2-h2]
    rooms:
      a1: {trap: true, loot: [level]}
      b1: {minion: {hero: rogue, level: 4}, gem: B}
      c1: {minion: {hero: wizard, level: 4}, gem: D}
      d1: {minion: {hero: cleric, level: 3}, gem: A}
      f1: {loot: [half]}
      g1: {minion: {hero: rogue, level: 5}, gem: F}
      i1: {trap: true}
      j1: {trap: true, loot: [level]}
      a2: {loot: [half]}
      b2: {trap: true, loot: [potion]}
      c2: {trap: true, loot: [potion]}
      e2: {loot: [half]}
      f2: {minion: {hero: warrior, level: 3}, loot: [potion]}
      g2: {loot: [level]}
      h2: {trap: true, loot: [potion]}
      j2: {loot: [potion]}
      a3: {loot: [potion]}
      b3: {trap: true}
      c3: {trap: true, loot: [potion]}
      d3: {loot: [level]}
      e3: {minion: {hero: wizard, level: 3}, loot: [half]}
      f3: {minion: {hero: warrior, level: 4}, gem: C}
      h3: {minion: {hero: cleric, level: 5}, gem: E}
      i3: {trap: true, loot: [potion]}

dungeons:
  odd-5x5:
    name: {en: The Pantry, ja: 食料庫}
    sheet: odd-5x5
    bosses: {bog-hag: c2, giant: a4, lich: e5}
  odd-9x9:
    name: {en: The Undercity, ja: 地下都市}
    sheet: odd-9x9
    bosses: {bog-hag: f3, vampire: c6, dragon: g9}
  odd-12x12:
    name: {en: The Endless Vaults, ja: 果てなき地下蔵}
    sheet: odd-12x12
    bosses: {bog-hag: g3, chimera: h8, hydra: d11}
  odd-3x8:
    name: {en: The Well, ja: 古井戸}
    sheet: odd-3x8
    bosses: {bog-hag: c6, elemental: a4, watcher: b1}
  odd-10x3:
    name: {en: The Gallery, ja: 長廊}
    sheet: odd-10x3
    bosses: {bog-hag: c3, giant: h1, dragon: j3}
