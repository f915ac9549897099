# A record, and then the steps that follow it: see game/playthrough/lessons.py.
format: 1
game: dungeon
seed: 27
dungeon: open-gate
options: {missions: false, distinct_faces: true}
players: [{name: Aki}]
moves: [deal gems rooms barbarian scout, keep gems barbarian, end]

steps:
  - say:
      en: "Lead four heroes through a dungeon for eight rounds, and win all the glory you can: your total is on the sheet. Every round starts with six dice. Click the tray to throw them."
      ja: 4人の英雄を率いて8ラウンドのダンジョン探索に挑み、栄光点を集めます。合計はシートに出ます。各ラウンドの初めに6個のダイスを振ります。トレイをクリックしましょう。
    show: [area:glory]
    click: [tray]
    moves: [roll 2 3 4 5 6 0]
  - say:
      en: You use three dice a round, which must differ in colour or symbol. A die trains the hero that it shows, if its colour matches the little die beside that hero. Train the Warrior.
      ja: 1ラウンドに、色か絵柄の違うダイスを3個使います。絵柄と色が英雄の横の見本と合っていれば、その英雄を訓練できます。黒い戦士のダイス、続いて戦士をクリックしましょう。
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: Any die can brew two potions. Each is a shield against 2 damage. Brew with the white Rogue die.
      ja: どの絵柄のダイスでも、ポーションを2個作れます。1個につき2点のダメージを防ぎます。白い盗賊のダイスで作りましょう。
    click: [die:2, "potions:"]
    moves: [4 brew]
  - say:
      en: A boss comes after rounds 3, 6 and 8. Enter its lair by then, or you flee and lose glory. Any die moves you two rooms, and boots three. Take the boots, and walk from the bottom row to the Minotaur.
      ja: ラウンド3・6・8の終わりにボスが現れます。それまでに巣へ入らないと、逃走して栄光点を失います。どのダイスでも2部屋、ブーツなら3部屋進めます。ブーツを選び、一番下の列から巣へ入りましょう。
    show: [boss:0]
    click: [die:5, room:c2]
    lit: [room:c1]
    moves: [0 move, go c1, go c2]
  - say:
      en: "Walls and water block the way, until you craft the Cloak or the Amulet. Tunnels with the same numeral are one step apart, and the hall is a single room. You need not take every step: end your turn."
      ja: 壁は外套、水域は護符を作るまで通れません。同じ番号のトンネルどうしは1歩で行き来でき、広間は全体で1部屋です。移動力は余らせてもかまいません。手番を終了しましょう。
    show: [area:items:1, area:tunnel:a2, area:tunnel:f4, room:d3]
    click: [end]
    moves: [stop, end]
  - say:
      en: The small digits on the dice are not values. They only record, here, which dice you used. Throw for round 2.
      ja: ダイスの小さな数字は強さではなく、使ったダイスをラウンド欄に控えるための記号です。ラウンド2のダイスを振りましょう。
    show: [area:rounds]
    click: [tray]
    moves: [roll 2 x 9 5 7 8]
  - say:
      en: A skull cannot be used, and deals 1 damage; your potions took this one. What gets through crosses off hearts, and costs glory. Every hero level gives you a heart. Lose them all, and you pay 9 glory but play on.
      ja: 髑髏のダイスは使えず、1ダメージを受けます。今回はポーションが防ぎました。防げないとハートが消え、栄光点が減ります。ハートの数は英雄のレベルの合計で、すべて失うと栄光点を9払って冒険を続けます。
    show: [die:1, area:health-and-potions]
  - say:
      en: This gem is worth much glory, but a level-4 Bat guards it. The Wizard fights bats. He always wins, but you take 1 damage for each level that he lacks. So train him first.
      ja: この宝石は高得点ですが、レベル4の大蝙蝠が守っています。大蝙蝠の相手は魔術師です。必ず倒せますが、レベルが足りない分だけダメージを受けます。まず魔術師を訓練しましょう。
    show: [room:e2]
    click: [die:0, hero:wizard]
    moves: [2 level wizard]
  - say:
      en: "A clover trains any hero. Use it on the Wizard too. But leave nobody behind for long: your lowest hero scores the glory written above its level."
      ja: 四葉は万能で、どの英雄でも訓練できます。これも魔術師に使いましょう。ただし、栄光点になるのは一番低い英雄のレベルです。いずれは全員を育てましょう。
    click: [die:2, hero:wizard]
    lit: [area:heroes]
    moves: [9 level wizard]
  - say:
      en: Take the black Rogue die, and point at the Bat to see the whole walk. Spikes deal 1 damage. A room always hurts before you get its loot, even a potion. Then click.
      ja: 黒い盗賊のダイスを選び、大蝙蝠にカーソルを合わせると、道中の損得が分かります。トゲは罠で1ダメージ。部屋のダメージは、ポーションなどを拾う前に受けます。確かめたらクリックしましょう。
    click: [die:5, room:e2]
    lit: [room:c2, room:d2]
    moves: [8 move, go d2]
  - say:
      en: The anvil on the way is a bonus, a free half of any item. Put it on the Sword, and your walk goes on.
      ja: 途中の金床は、好きなアイテムを半分作れるボーナスです。剣をクリックしましょう。そのあと移動が続きます。
    show: [room:d2]
    click: [item:sword]
    moves: [craft sword, go e2]
    resumable: false
  - say:
      en: "The Bat and the gem count on these tracks, where the numbers are glory. When you play alone, bosses take some gems away: an hourglass shows the last round for fetching each. End your turn."
      ja: 大蝙蝠と宝石は下の欄に記録され、数字が栄光点になります。1人プレイではボスが宝石の一部を奪います。砂時計は、取れる最後のラウンドです。手番を終了しましょう。
    show: [area:tracks, room:a4]
    click: [end]
    moves: [end]
  - say:
      en: The Minotaur comes after this round. The fist on its card is your strength, from your heroes' levels. You have 9, and 17 wins the most glory. Now throw.
      ja: このラウンドの終わりに牛頭の魔人が現れます。カードの拳は戦闘力で、英雄のレベルで決まります。今は9。17あれば最高の栄光点です。では、ダイスを振ります。
    show: [boss:0]
    click: [tray]
    moves: [roll 1 3 2 5 8 0]
  - say:
      en: A die can craft half an item. The Sword takes a Warrior die of either colour; the lower four items take any die. Finish the Sword with the white Warrior, for 3 strength.
      ja: ダイスでアイテムを半分作ることもできます。剣には戦士のダイス（色は自由）が必要で、下の4つはどのダイスでも作れます。白い戦士のダイスで剣を完成させて、戦闘力を3上げましょう。
    click: [die:0, item:sword]
    moves: [1 craft sword]
  - say:
      en: Each boss has its own weakness, a hero whose level counts twice, marked ×2 on its card. Here it is the Warrior, so train him.
      ja: ボスにはそれぞれ苦手な英雄がいて、そのレベルは2回数えます（カードの×2）。今回は戦士なので、戦士を訓練しましょう。
    show: [boss:0]
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: "Small pictures on a track are bonuses: the arrow after the fourth potion is a free level. Brew to reach it, and give the level to the Warrior. At level 4 every hero gains an ability, and his is 1 more strength."
      ja: 記録欄の小さな絵はボーナスで、4個目のポーションの先の矢印はレベルアップです。ポーションを作り、戦士のレベルを上げましょう。英雄はレベル4で能力を得ます。戦士は戦闘力＋1です。
    click: [die:1, "potions:", hero:warrior]
    moves: [3 brew, level warrior]
  - say:
      en: "Strength 17, and the lair is found. End your turn to fight. With rivals, everybody uses the same roll, races for the gems, and fights each boss: the strongest party wins a reward."
      ja: 戦闘力は17、巣も発見済みです。手番を終了して戦いましょう。対戦では全員が同じ出目を使い、宝石は早い者勝ちです。ボス戦では、戦闘力1位のパーティーに報酬もあります。
    show: [boss:0]
    click: [end]
    moves: [end]
  - say:
      en: That is the whole game. A real one begins with choosing two cards like these, an objective and a power; later ones add missions. Point at anything to have it explained, undo freely, and press Hint when in doubt.
      ja: ルールはこれだけです。実際のゲームでは、最初にこのような目的カードとパワーカードを選び、慣れたら任務も加わります。分からないものにはカーソルを合わせてください。「元に戻す」やヒントも使えます。
    show: [objective, power, undo, hint]
