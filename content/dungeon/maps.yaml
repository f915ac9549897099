format: 1

sheets:
  # A brook shuts off the west wing and a moat the north-east tower: each has a long way
  # round, and a short one for the amulet. The tunnels save steps, but every mouth is trapped.
  old-keep:
    name: {en: The Old Keep, ja: 古き砦}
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

dungeons:
  # The gentlest: one short road up the middle, which leaves steps to spare for the wings.
  open-gate:
    name: {en: The Open Gate, ja: 開かれた門}
    story:
      en: The gate stands open, and hoofprints lead through the great hall towards a smell of smoke.
      ja: 門は開け放たれ、蹄の跡が大広間を抜けて、煙のにおう奥へと続いている。
    sheet: old-keep
    bosses: {minotaur: c2, elemental: c5, dragon: d6}
    walls: [b1-b2, a3-b3, e3-f3, c3-c4, a5-b5, e5-f5, b7-c7]
  # Without items, the upper tunnel is the only way into the north-west, and the only way back.
  smugglers-way:
    name: {en: The Smugglers' Way, ja: 密輸人の抜け道}
    story:
      en: The smugglers bricked up every door to the west wing, and only their tunnel still leads to the reason why.
      ja: 密輸人たちは西翼への扉をすべて塞ぎ、その理由へ通じるのは、今や彼らの抜け道だけだ。
    sheet: old-keep
    bosses: {golem: f3, vampire: a5, hydra: f7}
    walls: [d1-d2, b2-c2, d2-e2, f4-f5, c5-d5, b6-c6, f6-f7]
  # West, east by the lower tunnel, then west again: the longest march, unless an item cuts it short.
  drowned-crypt:
    name: {en: The Drowned Crypt, ja: 水底の墓所}
    story:
      en: The brook has broken into the crypt, and its sleepers have gone looking for drier beds.
      ja: 小川が墓所に流れ込み、眠っていた者たちは乾いた寝床を探しに出ていった。
    sheet: old-keep
    bosses: {mummy: b3, chimera: f5, lich: b7}
    walls: [a2-b2, b3-c3, f3-f4, d4-d5, c5-c6, f5-f6, b6-b7]
