format: 1
# ©ì‚Ì“´ŒA
sheets:
  hotaru:
    name: Œu‚Ì“´ŒA
    size: [4, 4]
    entrances: [a1, b1]
    rooms:
      b2: {trap: true, loot: [potion]}
      c3: {minion: {hero: rogue, level: 3}, gem: A}
dungeons:
  hotaru:
    name: Œu‚Ì“´ŒA
    story: ˆÃ‚¢•\‚Ì“¹‚ğAƒ\ƒ‚Å\•à‚·‚·‚ŞB
    sheet: hotaru
    bosses: {minotaur: b3, giant: c4, hydra: d4}
