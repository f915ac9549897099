# Play this dungeon with its own dice: inkdice play dungeon --code 1000-007Q
# If you edit it, change its id too: the id stands for the code.
#
#   +---+---+---+---+---+---+
# 7 |II     | G  (3)|     H |
#   +   +   +   +   +   +   +
# 6 | F ~   |       |    II |
#   +~~~+   +   +   +---+---+
# 5 |(2)         :::  E     |
#   +   +   +   +   +   +   +
# 4 | I   C     |:::      D |
#   +---+---+---+---+~~~+~~~+
# 3 |             B ~    (1)|
#   +   +   +~~~+~~~+   +   +
# 2 | A                   I |
#   +---+---+   +   +   +   +
# 1 |                       |
#   + a + b + c + d + e + f +
# (1) lair   A gem   I tunnel   ::: hall   ~ water
format: 1

sheets:
  code-1000-007q:
    name:
      en: "The Wandering Granary"
      ja: "さまよう穀倉"
    size: [6, 7]
    entrances: [a1, b1, c1, d1, e1, f1]
    tunnels: [[f2, a4], [f6, a7]]
    halls: [[d4, d5]]
    walls: [a3-a4, b3-b4, c3-c4, c4-d4, d7-e7, d6-e6]
    water: [f3-f4, e3-e4, d3-e3, d2-d3, c2-c3, a5-a6, a6-b6]
    rooms:
      a1: {loot: [half]}
      b1: {minion: {hero: rogue, level: 3}, loot: [level]}
      c1: {trap: true, loot: [potion]}
      d1: {minion: {hero: cleric, level: 3}, loot: [potion]}
      e1: {loot: [potion]}
      f1: {minion: {hero: warrior, level: 3}, loot: [level]}
      a2: {minion: {hero: wizard, level: 4}, gem: A}
      b2: {trap: true, loot: [potion]}
      c2: {minion: {hero: wizard, level: 3}, loot: [half]}
      d2: {trap: true}
      e2: {trap: true, loot: [potion]}
      f2: {trap: true}
      b3: {trap: true, loot: [potion]}
      d3: {minion: {hero: cleric, level: 4}, gem: B}
      e3: {trap: true, loot: [half]}
      a4: {trap: true}
      b4: {minion: {hero: rogue, level: 4}, gem: C}
      c4: {trap: true}
      d4: {loot: [potion]}
      e4: {trap: true, loot: [level]}
      f4: {minion: {hero: warrior, level: 4}, gem: D}
      b5: {trap: true, loot: [half]}
      e5: {minion: {hero: wizard, level: 5}, gem: E}
      a6: {minion: {hero: cleric, level: 5}, gem: F}
      c6: {trap: true, loot: [potion]}
      d6: {trap: true, loot: [half, potion]}
      f6: {trap: true}
      a7: {trap: true}
      b7: {loot: [level]}
      c7: {minion: {hero: rogue, level: 5}, gem: G}
      e7: {trap: true, loot: [level, half]}
      f7: {minion: {hero: warrior, level: 5}, gem: H}

dungeons:
  code-1000-007q:
    name:
      en: "The Wandering Granary"
      ja: "さまよう穀倉"
    story:
      en: "Last year it stood on the other side of the hill. Its keeper has not blinked in a century."
      ja: "去年は、丘の向こう側に建っていた。ここの主は、百年まばたきをしていない。"
    sheet: code-1000-007q
    bosses: {minotaur: f3, elemental: a5, watcher: d7}
    walls: [b7-c7, b6-c6, a1-a2, b1-b2, f5-f6, e5-e6, d3-d4]
