# What generator 1 builds from. People share its codes, so nothing here may change, not even the order:
# a change is a new version, in a file of its own.
format: 1

size: [6, 7]
# Each of these lists the choices. A run of water or wall is so many edges long.
halls: [2, 2, 3]
streams: [[7], [7], [4, 3], [5, 2]]
sheet_walls: [[3, 3], [4, 2], [2, 2, 2]]
card_walls: [[3, 2, 2], [4, 3], [3, 3, 1], [2, 2, 2, 1]]

tunnels: 2
traps: 16
loot: {level: 5, half: 6, potion: 9}
heroes: [warrior, wizard, cleric, rogue]
# One minion of each class for each line, in these rows.
minions:
  - {level: 3, rows: [1, 2]}
  - {level: 4, rows: [2, 3, 4], gems: [A, B, C, D]}
  - {level: 5, rows: [5, 6, 7], gems: [E, F, G, H]}
# `steps` is the least and the most from outside to this lair, by way of the earlier ones and without items.
seasons:
  - {rows: [2, 3], steps: [2, 5], bosses: [minotaur, gargoyle, golem, mummy]}
  - {rows: [4, 5], steps: [6, 10], bosses: [giant, vampire, chimera, elemental]}
  - {rows: [6, 7], steps: [10, 14], bosses: [hydra, lich, dragon, watcher]}

# The cards that a code's game draws from, whatever else is shipped.
decks:
  objectives: [weak-minions, tough-minions, deadly-minions, minions, hazards, columns, rows, rooms, rim,
    corners, elite, health, potions, items, gems, boss-glory]
  missions: [one-at-6, two-at-5, three-at-4, all-at-3, health-12, rooms-15, full-row, full-column,
    corners-2, lairs-3, traps-5, minions-6, minion-levels-3, gems-4, potions-8, items-4]
  powers: [smith, veteran, healer, assassin, prospector, psion, seer, scout, barbarian, berserker, ranger,
    merchant, alchemist, noble, shaman, hunter]

# A name is an epithet and a place. A story is the epithet's line, then a rumour of the last boss.
name: {en: "The {epithet} {place}", ja: "{epithet}{place}"}
story: {en: "{line} {rumour}", ja: "{line}{rumour}"}

places:
  - {en: Abbey, ja: 僧院}
  - {en: Armoury, ja: 武器庫}
  - {en: Barrow, ja: 古墳}
  - {en: Bastion, ja: 城塞}
  - {en: Cellars, ja: 酒蔵}
  - {en: Chapel, ja: 礼拝堂}
  - {en: Cloister, ja: 回廊}
  - {en: Forge, ja: 鍛冶場}
  - {en: Gaol, ja: 牢獄}
  - {en: Granary, ja: 穀倉}
  - {en: Library, ja: 書庫}
  - {en: Manor, ja: 館}
  - {en: Mint, ja: 造幣所}
  - {en: Palace, ja: 宮殿}
  - {en: Quarry, ja: 石切り場}
  - {en: Shrine, ja: 祠}
  - {en: Temple, ja: 神殿}
  - {en: Theatre, ja: 劇場}
  - {en: Tomb, ja: 墓所}
  - {en: Vault, ja: 宝物庫}

epithets:
  - word: {en: Ashen, ja: 灰の}
    line: {en: "It burned for nine days, and the floor is still warm.", ja: 九日間燃え続け、床は今も温かい。}
  - word: {en: Beggar's, ja: 物乞いの}
    line: {en: "A beggar won it at dice, and gave it back next morning.", ja: 賭けで手に入れた物乞いは、翌朝返しに来た。}
  - word: {en: Buried, ja: 埋もれた}
    line: {en: "A farmer's plough struck its weathervane last spring.", ja: この春、農夫の鋤がその風見鶏を掘り当てた。}
  - word: {en: Crooked, ja: 歪んだ}
    line: {en: "Its two builders were not on speaking terms.", ja: 建てた二人の棟梁は、口もきかない仲だった。}
  - word: {en: Dripping, ja: 雫の}
    line: {en: "It rains indoors here, even in a drought.", ja: 日照りの年でも、この中だけは雨が降る。}
  - word: {en: Echoing, ja: こだまの}
    line: {en: "Call out once, and you are answered twice.", ja: 一度呼べば、返事が二度返ってくる。}
  - word: {en: Forgotten, ja: 忘れられた}
    line: {en: "Every map of the valley has a stain just here.", ja: 谷のどの地図にも、ここにだけ染みがある。}
  - word: {en: Frosted, ja: 霜の}
    line: {en: "Winter went in one year and never came out.", ja: ある年、冬が入っていったきり出てこない。}
  - word: {en: Gilded, ja: 黄金の}
    line: {en: "Thieves took the gold off the doors, then put it back.", ja: 扉の金を剥いだ盗賊は、黙って貼り直した。}
  - word: {en: Hungry, ja: 飢えた}
    line: {en: "Carts of bread go in each week, and no carts come out.", ja: 毎週パンの荷車が入るが、出てきた車はない。}
  - word: {en: Lantern, ja: 灯火の}
    line: {en: "Nobody lives here, yet somebody trims the lamps.", ja: 誰も住まないのに、灯りの油は切れない。}
  - word: {en: Moonlit, ja: 月影の}
    line: {en: "Its doors can be found only when the moon is full.", ja: その扉は、満月の夜にしか見つからない。}
  - word: {en: Mossy, ja: 苔むす}
    line: {en: "The moss has covered all but one well-trodden path.", ja: 苔に覆われていないのは、ひと筋の道だけだ。}
  - word: {en: Raven, ja: 鴉の}
    line: {en: "The ravens count who goes in, and seem pleased.", ja: 鴉たちは入る者を数え、嬉しそうに鳴く。}
  - word: {en: Rusted, ja: 錆びた}
    line: {en: "Its hundred locks have rusted through at last.", ja: 百の錠前が、ついに残らず錆び落ちた。}
  - word: {en: Salt, ja: 塩の}
    line: {en: "The sea is a month away, but the tide comes in here.", ja: 海まではひと月の道のりだが、ここには潮が満ちる。}
  - word: {en: Shattered, ja: 砕けた}
    line: {en: "Something broke its gates, and from the inside.", ja: 門は破られている。それも内側から。}
  - word: {en: Silent, ja: 沈黙の}
    line: {en: "Its bell still swings at dusk, without a sound.", ja: 夕暮れには今も鐘が揺れるが、音はしない。}
  - word: {en: Sleeping, ja: 眠れる}
    line: {en: "The guards dozed off three hundred years ago.", ja: 番兵が居眠りを始めて、三百年になる。}
  - word: {en: Thorny, ja: 茨の}
    line: {en: "The briars drew back overnight, as if expecting guests.", ja: 茨が一夜で道を空けた。客を待つかのように。}
  - word: {en: Traitor's, ja: 裏切り者の}
    line: {en: "Its steward sold the only key to eleven buyers.", ja: 家令はただ一本の鍵を、十一人に売った。}
  - word: {en: Whispering, ja: ささやく}
    line: {en: "The walls know your names, and are passing them on.", ja: 壁は一行の名を知っていて、奥へ伝えていく。}
  - word: {en: Widow's, ja: 寡婦の}
    line: {en: "Seven husbands went down to see about a noise.", ja: 七人の夫が、物音を確かめに下りていった。}
  - word: {en: Wandering, ja: さまよう}
    line: {en: "Last year it stood on the other side of the hill.", ja: 去年は、丘の向こう側に建っていた。}

rumours:
  hydra:
    - {en: "Far inside, one creature is arguing in several voices.", ja: 奥では一匹の獣が、いくつもの声で言い争っている。}
    - {en: "The last party cut off a head, and is very sorry.", ja: 前の一行は首をひとつ落とし、深く悔やんでいる。}
    - {en: "A shed skin lies in the porch, with three necks.", ja: 入口の抜け殻には、首が三つある。}
  lich:
    - {en: "The owner died long ago, but has not retired.", ja: 主はとうに死んだが、隠居する気はないらしい。}
    - {en: "In the last room, a dry hand is still turning pages.", ja: 最奥の部屋では、乾いた指が今も頁をめくる。}
    - {en: "The invitation was signed by a king long buried.", ja: 招待状には、葬られたはずの王の署名があった。}
  dragon:
    - {en: "Smoke rises from the far end, in slow breaths.", ja: 奥からは、寝息に合わせて煙が昇る。}
    - {en: "Deep within, something with wings counts its coins.", ja: 深みでは、翼あるものが金貨を数えている。}
    - {en: "The neighbours ask you to look for their sheep.", ja: 村人は、空へ消えた羊を捜してほしいと言う。}
  watcher:
    - {en: "Whatever waits at the end has already seen you.", ja: 奥で待つものは、もうこちらを見ている。}
    - {en: "There is an eye at every keyhole, always the same one.", ja: どの鍵穴からも、同じ目がのぞいている。}
    - {en: "Its keeper has not blinked in a century.", ja: ここの主は、百年まばたきをしていない。}
