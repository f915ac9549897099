# A record, and then the steps that follow it: see game/playthrough/lessons.py.
format: 1
game: dungeon
seed: 27
dungeon: open-gate
options: {missions: false}
players: [{name: Aki}]
moves: [deal gems rooms barbarian scout, keep gems barbarian, end]

steps:
  - say:
      en: Lead four heroes through a dungeon for eight rounds, and win all the glory you can. Glory is shown by stars, and your total is at the bottom right of the sheet.
      ja: 4人の英雄を率いて8ラウンドのダンジョン探索に挑み、できるだけ多くの栄光点を目指します。栄光点は星の印で表され、シートの右下に合計されます。
    show: [area:glory]
  - say:
      en: Every round starts with six dice. Click the tray to throw them.
      ja: 各ラウンドの初めに、6個のダイスを振ります。トレイをクリックして振りましょう。
    click: [tray]
    moves: [roll 2 3 4 5 6 0]
  - say:
      en: You use three dice a round. A die trains the hero that it shows, if its colour matches the little die beside that hero. Train the Warrior.
      ja: 1ラウンドに使えるダイスは3個です。絵柄と色が英雄の右端の見本と合っていれば、その英雄を訓練できます。黒い戦士のダイス、続いて戦士をクリックしましょう。
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: Any die can brew two potions. Each is a shield against 2 damage. Brew with the white Rogue die.
      ja: どの絵柄のダイスでも、ポーションを2個作れます。1個につき2点のダメージを防ぎます。白い盗賊のダイスで作りましょう。
    click: [die:2, "potions:"]
    moves: [4 brew]
  - say:
      en: A boss comes after rounds 3, 6 and 8. Enter its lair by then, or you flee and lose glory. The Minotaur is first.
      ja: ラウンド3・6・8の終わりにボスが現れます。それまでにボスの絵がある「巣」へ入っていないと、逃走して栄光点を失います。最初の相手は牛頭の魔人です。
    show: [boss:0, room:c2]
  - say:
      en: Any die moves the party two rooms, and boots three. You come in from the bottom row. Take the boots, and step in.
      ja: どのダイスでも2部屋、ブーツなら3部屋まで移動できます。入口は一番下の列です。ブーツを選んで、中へ入りましょう。
    click: [die:5, room:c1]
    moves: [0 move, go c1]
  - say:
      en: Walls and water block the way, until you craft the Cloak or the Amulet. Tunnels with the same numeral are one step apart. The tiled hall is a single room.
      ja: 壁は外套、水域は護符を作るまで通れません。同じ番号のトンネルどうしは、1歩で行き来できます。タイル張りの広間は、全体で1部屋です。
    show: [area:items:1, area:tunnel:a2, area:tunnel:f4, room:d3]
  - say:
      en: You can walk room by room, and need not take every step. Enter the lair, and end your turn.
      ja: 1部屋ずつ進むことができ、移動力は余らせてもかまいません。巣に入ってから、手番を終了しましょう。
    click: [room:c2, end]
    moves: [go c2, stop, end]
  - say:
      en: The small digits on the dice are not values. They only record, here, which dice you used. Throw for round 2.
      ja: ダイスの小さな数字は強さではなく、使ったダイスをラウンド欄に控えるための記号です。ラウンド2のダイスを振りましょう。
    show: [area:rounds]
    click: [tray]
    moves: [roll 2 x 9 5 7 8]
  - say:
      en: A skull cannot be used, and deals 1 damage. Your potions took this one. Damage that gets through crosses off hearts, and costs glory.
      ja: 髑髏のダイスは使えず、1個につき1ダメージを受けます。今回はポーションが防ぎました。防げなかったダメージはハートに記され、栄光点の減点になります。
    show: [die:1, area:health-and-potions]
  - say:
      en: Your health is the sum of your heroes' levels, now 5. If damage ever reaches it, you lose 9 glory, but play on.
      ja: 体力は英雄のレベルの合計で、今は5です。ダメージが体力に達すると栄光点を9失いますが、冒険は続けられます。
    show: [area:health]
  - say:
      en: Gems are worth much glory. When you play alone, bosses take some away. The hourglass shows the last round for fetching each.
      ja: 宝石は高得点です。ただし1人プレイでは、ボスが一部を持ち去ります。砂時計の数字は、その宝石を取れる最後のラウンドです。
    show: [room:e2, room:a4]
  - say:
      en: This gem's guard is a level-4 Bat, and the Wizard fights bats. He always wins, but you take 1 damage for each level that he lacks.
      ja: この宝石はレベル4の大蝙蝠が守っています。大蝙蝠の相手は魔術師です。必ず倒せますが、レベルが足りない分だけダメージを受けます。
    show: [room:e2, hero:wizard]
  - say:
      en: So train the Wizard first, with the white Wizard die.
      ja: そこで、まず白い魔術師のダイスで魔術師を訓練しましょう。
    click: [die:0, hero:wizard]
    moves: [2 level wizard]
  - say:
      en: A clover trains any hero. Use it on the Wizard too.
      ja: 四葉は万能で、どの英雄でも訓練できます。これも魔術師に使いましょう。
    click: [die:2, hero:wizard]
    moves: [9 level wizard]
  - say:
      en: Take the black Rogue die, and point at the Bat to see the whole walk. Spikes deal 1 damage. A room always hurts before you get its loot, even a potion. Then click.
      ja: 黒い盗賊のダイスを選び、大蝙蝠にカーソルを合わせると、道中の損得が分かります。トゲは罠で1ダメージ。部屋のダメージは、ポーションなどを拾う前に受けます。確かめたらクリックしましょう。
    click: [die:5, room:e2]
    moves: [8 move, go d2]
  - say:
      en: The anvil on the way is a bonus, a free half of any item. Even a half scores 1 glory. Put it on the Sword, and your walk goes on.
      ja: 途中の金床は、好きなアイテムを半分作れるボーナスです。半分だけでも栄光点1になります。剣をクリックしましょう。そのあと移動が続きます。
    click: [item:sword]
    moves: [craft sword, go e2]
  - say:
      en: The Bat and the gem count on these tracks, where the numbers are glory. End your turn.
      ja: 倒した大蝙蝠と宝石は下の欄に記録され、マスの数字が栄光点になります。手番を終了しましょう。
    show: [area:tracks]
    click: [end]
    moves: [end]
  - say:
      en: The Minotaur comes after this round. The fist on its card is your strength, from your heroes' levels. You have 9, and 17 wins the most glory.
      ja: このラウンドの終わりに牛頭の魔人が現れます。カードの拳は戦闘力で、英雄のレベルで決まります。今は9。17あれば最高の栄光点です。
    show: [boss:0]
  - say:
      en: Your lowest hero scores the glory written above its level, so leave nobody behind for long. Now throw.
      ja: 一番低い英雄のレベルに応じて、その上に書かれた栄光点が入ります。全員を育てていきましょう。では、ダイスを振ります。
    show: [area:heroes]
    click: [tray]
    moves: [roll 1 3 2 5 8 0]
  - say:
      en: A die can craft half an item. The Sword takes a Warrior die of either colour; the lower four items take any die. You will need the black one to train, so finish the Sword with the white one, for 3 strength.
      ja: ダイスでアイテムを半分作ることもできます。剣には戦士のダイス（色は自由）が必要で、下の4つはどのダイスでも作れます。黒は訓練に残し、白い戦士のダイスで剣を完成させて、戦闘力を3上げましょう。
    click: [die:0, item:sword]
    moves: [1 craft sword]
  - say:
      en: Each boss has its own weakness, a hero whose level counts twice, marked ×2 on its card. Here it is the Warrior, so train him.
      ja: ボスにはそれぞれ苦手な英雄がいて、そのレベルは2回数えます（カードの×2）。今回は戦士なので、戦士を訓練しましょう。
    show: [boss:0]
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: Small pictures on a track are bonuses. The arrow after the fourth potion is a free level. Brew to reach it.
      ja: 記録欄の小さな絵はボーナスです。4個目のポーションの先にある矢印は、レベルアップ1回です。白い僧侶のダイスでポーションを作りましょう。
    click: [die:1, "potions:"]
    moves: [3 brew]
  - say:
      en: Give the free level to the Warrior. At level 4 every hero gains an ability, and his is 1 more strength.
      ja: このボーナスで、戦士のレベルを上げましょう。英雄はレベル4で能力を得ます。戦士の能力は戦闘力＋1です。
    click: [hero:warrior]
    moves: [level warrior]
  - say:
      en: Strength 17, and the lair is found. End your turn to fight.
      ja: 戦闘力は17、巣も発見済みです。手番を終了して戦いましょう。
    show: [boss:0]
    click: [end]
    moves: [end]
  - say:
      en: A game begins with choosing two cards like these, an objective and a power. Later games add missions, which are races for glory.
      ja: 実際のゲームでは、最初にこの2枚を選びます。最後に得点になる目的カードと、パワーカードです。慣れたら、早い者勝ちで得点する任務カードも加わります。
    show: [objective, power]
  - say:
      en: With rivals, everybody uses the same roll. A gem goes to whoever reaches it first, or to all who do in the same round. The strongest party also wins a reward from each boss.
      ja: 対戦では、全員が同じ出目を使います。宝石は早い者勝ちで、同じラウンドに着いた人は全員が獲得します。ボス戦では、戦闘力1位のパーティーに報酬もあります。
    show: [room:a3]
  - say:
      en: That is the whole game. Point at anything to have it explained, undo freely, and press Hint when in doubt. Next, find the Elemental!
      ja: ルールはこれだけです。分からないものにはカーソルを合わせてください。「元に戻す」やヒントも使えます。次は精霊の巣を目指しましょう！
    show: [undo, hint, room:c5]
