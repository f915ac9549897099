# The campaign, in order. `python -m tools.measuring.balance dungeons` sets the medals.
format: 1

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
    medals: {bronze: 55, silver: 82, gold: 99}
  # From hall to hall, with the two deepest gems at either end of the throne room.
  long-banquet:
    name: {en: The Long Banquet, ja: 終わらない晩餐}
    story:
      en: Spring is a year late. At the Winter Palace they are still at last winter's dinner, and the host, though dead, may know why.
      ja: 春が一年も遅れている。冬の宮殿では去年の晩餐がまだ続く。主人はとうに死んでいるが、わけを知っているかもしれない。
    sheet: winter-palace
    bosses: {minotaur: c3, vampire: b4, lich: d7}
    walls: [a1-b1, e1-f1, d3-e3, d5-d6, a4-a5, f4-f5, b6-b7]
    medals: {bronze: 66, silver: 88, gold: 103}
  # Rich pickings, but every lair is in a side room, off the paying road.
  masquerade:
    name: {en: The Masquerade, ja: 仮面舞踏会}
    story:
      en: Whoever stole the spring is at tonight's ball. Look in the side rooms, for a mask with far too many eyeholes.
      ja: 春を盗んだ者が、今夜の舞踏会に来ている。控えの間を回り、目の穴が多すぎる仮面を探せ。
    sheet: winter-palace
    bosses: {gargoyle: f2, chimera: f5, watcher: a6}
    walls: [c1-c2, d1-d2, e2-e3, f3-f4, e5-e6, f5-f6, a6-a7]
    medals: {bronze: 63, silver: 89, gold: 105}
  # Both banks can be climbed on foot; only the last lair needs a tunnel, or the amulet.
  silver-seam:
    name: {en: The Silver Seam, ja: 銀の鉱脈}
    story:
      en: The thief of spring paid in new silver. It came from this mine, where a sluice parts east from west and only tunnels join them.
      ja: 春の盗人は、真新しい銀で支払った。出どころはこの鉱山だ。水路が東西を分かち、抜け道だけが両岸を結ぶ。
    sheet: silver-mine
    bosses: {golem: b2, giant: c5, dragon: e7}
    walls: [b1-c1, e1-e2, f3-f4, b4-b5, e6-f6, b6-b7]
    medals: {bronze: 65, silver: 89, gold: 106}
  # The first lair is on the west bank, in a gallery that only a tunnel from the east leads to.
  deepest-shaft:
    name: {en: The Deepest Shaft, ja: 最深の縦坑}
    story:
      en: Below the last ladder, a dead smith has forged a silver cage big enough for a season. He keeps excellent records of his customers.
      ja: 最後の梯子の下で、死せる鍛冶師が季節ひとつ入る銀の籠を打った。客の名は、几帳面に帳簿へ残してある。
    sheet: silver-mine
    bosses: {mummy: b3, chimera: a5, lich: d6}
    walls: [c2-c3, d4-d5, c5-c6, a3-a4, a4-a5, f6-f7, d6-d7]
    medals: {bronze: 56, silver: 87, gold: 106}
  # Rubble cuts the mine into galleries. Without items, the tunnels are the only roads.
  cave-in:
    name: {en: The Cave-In, ja: 落盤}
    story:
      en: Someone brought the roof down to hide where the silver cage went. Every gallery is cut off, and the old tunnels are all that is left.
      ja: 銀の籠の行方を隠すため、何者かが天井を落とした。坑道はどれも塞がれ、残るは古い抜け道だけだ。
    sheet: silver-mine
    bosses: {golem: f3, elemental: e5, hydra: c6}
    walls: [c2-c3, d2-d3, e2-e3, f2-f3, c5-c6, e6-e7, f6-f7]
    medals: {bronze: 53, silver: 79, gold: 98}
  # West, east by the lower tunnel, then west again: a long march, unless an item cuts it short.
  drowned-crypt:
    name: {en: The Drowned Crypt, ja: 水底の墓所}
    story:
      en: Wherever the caged spring is carried, the ice melts. The brook has broken into the crypt, and its sleepers have gone looking for drier beds.
      ja: 籠の春が通った跡では、氷が解ける。小川が墓所に流れ込み、眠っていた者たちは乾いた寝床を探しに出ていった。
    sheet: old-keep
    bosses: {mummy: b3, chimera: f5, lich: b7}
    walls: [a2-b2, b3-c3, f3-f4, d4-d5, c5-c6, f5-f6, b6-b7]
    medals: {bronze: 54, silver: 83, gold: 103}
  # Without items, the upper tunnel is the only way into the north-west, and the only way back.
  smugglers-way:
    name: {en: The Smugglers' Way, ja: 密輸人の抜け道}
    story:
      en: The smugglers carried a cage full of birdsong. They bricked up every door to the west wing, and only their tunnel still leads to the reason why.
      ja: 密輸人たちは、鳥の歌が漏れる籠を運んだ。西翼への扉はすべて塞がれ、その理由へ通じるのは彼らの抜け道だけだ。
    sheet: old-keep
    bosses: {golem: f3, vampire: a5, hydra: f7}
    walls: [d1-d2, b2-c2, d2-e2, f4-f5, c5-d5, b6-c6, f6-f7]
    medals: {bronze: 53, silver: 80, gold: 99}
  # The last lair is on the island: all the way back to the causeway, or straight over the water.
  island-shrine:
    name: {en: The Island Shrine, ja: 島の祠}
    story:
      en: Primroses are out on the island in the harbour, so spring has rested there. The shrine's keeper has three heads, and no boat.
      ja: 港の小島に桜草が咲いた。春がそこで休んだのだ。祠の番人には首が三つあるが、渡し舟は一艘もない。
    sheet: sunken-harbour
    bosses: {mummy: a2, elemental: e3, hydra: d5}
    walls: [b1-c1, b2-c2, c2-c3, f5-f6, c4-d4, d7-e7]
    medals: {bronze: 49, silver: 78, gold: 95}
  # Each lair is on another shore, and the island's gems are on the way to none.
  low-tide:
    name: {en: Low Tide, ja: 引き潮}
    story:
      en: For one night the sea draws back from the quays. The thief is loading its ship, three shores away, and it has already seen you.
      ja: ひと晩だけ、海が波止場から退く。盗人は三つ先の岸で船に荷を積んでいる。こちらには、もう気づいている。
    sheet: sunken-harbour
    bosses: {gargoyle: e3, giant: a4, watcher: d6}
    walls: [c1-d1, c2-d2, e3-e4, a5-b5, e6-e7, f6-f7]
    medals: {bronze: 43, silver: 80, gold: 99}
  # A short road through the south door, with little to win along it. The gems lie round the ramparts.
  siege:
    name: {en: The Siege, ja: 包囲戦}
    story:
      en: The trail of meltwater ends at the Ring Fort. Its gate is down, and the thief has hired the three largest doorkeepers in the land.
      ja: 雪解けの跡は、環の城塞で途切れている。門は破れたが、盗人は国じゅうで最も大きな門番を三体雇った。
    sheet: ring-fort
    bosses: {minotaur: c3, giant: e4, dragon: d6}
    walls: [a4-a5, f4-f5, d4-d5, e3-e4, c7-d7, b5-b6]
    medals: {bronze: 52, silver: 75, gold: 93}
  # The south door is shut, so the road goes all round the ramparts, with no step to spare at first.
  locked-court:
    name: {en: The Locked Court, ja: 閉ざされた中庭}
    story:
      en: Round the ramparts and behind the last door, the Watcher sits gazing at spring in a silver cage. It only wanted to look. Make it blink.
      ja: 城壁を巡った最後の扉の奥で、監視者が銀の籠の春を見つめている。ただ眺めていたかったのだ。まばたきをさせてやれ。
    sheet: ring-fort
    bosses: {gargoyle: a4, vampire: f5, watcher: c6}
    walls: [c1-d1, d2-d3, f3-f4, a4-a5, d4-d5, b5-c5]
    medals: {bronze: 47, silver: 72, gold: 91}
