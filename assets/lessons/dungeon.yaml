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
      en: You lead four heroes through a dungeon for eight rounds, to win as much glory as you can. Glory is shown by stars, and adds up at the foot of the sheet.
      ja: 4人の英雄を率いて、8ラウンドのダンジョン探索に挑みます。目標は、できるだけ多くの栄光点を得ること。栄光点は星の印で表され、シートの右下に合計されます。
    show: [track:4:total]
  - say:
      en: Every round starts with six dice. Click the tray to throw them.
      ja: 各ラウンドの初めに、6個のダイスを振ります。トレイをクリックして振りましょう。
    click: [tray]
    moves: [roll 2 3 4 5 6 0]
  - say:
      en: You use three dice a round. A die trains the hero that it shows, if its colour matches the little die beside that hero. Click the black Warrior die, and then the Warrior.
      ja: 1ラウンドに使えるダイスは3個です。絵柄と色が英雄の右端の見本と合っていれば、その英雄を訓練できます。黒い戦士のダイス、続いて戦士をクリックしましょう。
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: Any die can brew two potions, whatever it shows. Each potion is a shield against 2 damage. Click the white Rogue die, and then the potions.
      ja: どの絵柄のダイスでも、ポーションを2本作れます。1本につき2点のダメージを防ぎます。白い盗賊のダイス、続いてポーション欄をクリックしましょう。
    click: [die:2, "potions:"]
    moves: [4 brew]
  - say:
      en: A boss comes after rounds 3, 6 and 8. By then you must have entered its lair, the room with its picture, or you flee and lose glory. The Minotaur is first.
      ja: ラウンド3・6・8の終わりにボスが現れます。それまでにボスの絵がある「巣」へ入っていないと、逃走して栄光点を失います。最初の相手は牛頭の魔人です。
    show: [boss:0, room:c2]
  - say:
      en: Any die can move the party two rooms, and boots three. You come in from the bottom row. Click the boots, and then the lair. You pick up a potion on the way.
      ja: どのダイスでも2部屋、ブーツなら3部屋まで移動できます。入口は一番下の列です。ブーツ、続いて巣をクリックしましょう。途中でポーションも拾えます。
    click: [die:5, room:c2]
    moves: [0 move, go c1, go c2]
  - say:
      en: The lair is found, and your three dice are used. You need not take every step. End your turn.
      ja: 巣を見つけ、ダイスも3個使いました。移動力は余らせてもかまいません。手番を終了しましょう。
    click: [end]
    moves: [stop, end]
  - say:
      en: On to round 2. Throw again.
      ja: ラウンド2です。もう一度ダイスを振りましょう。
    click: [tray]
    moves: [roll 2 x 9 5 7 8]
  - say:
      en: A skull cannot be used, and deals 1 damage. Your potions took this one. Damage that gets through is crossed off your hearts, and costs glory.
      ja: 髑髏のダイスは使えず、1ダメージを与えてきます。今回はポーションが防ぎました。防げなかったダメージはハートに記され、栄光点の減点になります。
    show: [die:1, "potions:", track:3:health]
  - say:
      en: Gems are worth much glory, but minions guard them. This Bat has level 4, and bats always fight the Wizard. It hurts you by each level that he lacks, and then it always dies.
      ja: 宝石は高得点ですが、ミニオンが守っています。この大蝙蝠はレベル4で、魔術師が相手をします。レベルが足りない分だけダメージを受けますが、必ず倒せます。
    show: [room:e2, hero:wizard]
  - say:
      en: So train the Wizard first, with the white Wizard die.
      ja: そこで、まず白い魔術師のダイスで魔術師を訓練しましょう。
    click: [die:0, hero:wizard]
    moves: [2 level wizard]
  - say:
      en: A clover is wild. It trains any hero. Use it on the Wizard too.
      ja: 四葉は万能で、どの英雄でも訓練できます。これも魔術師に使いましょう。
    click: [die:2, hero:wizard]
    moves: [9 level wizard]
  - say:
      en: Now for the gem. Pick up the black Rogue die, and point at the Bat's room to see what the walk will cost and gain. Spikes are a trap, for 1 damage. Then click.
      ja: では宝石を取りに行きます。黒い盗賊のダイスを選び、大蝙蝠の部屋にカーソルを合わせると、道中の損得が分かります。トゲは罠で、1ダメージです。確かめたらクリックしましょう。
    click: [die:5, room:e2]
    moves: [8 move, go d2]
  - say:
      en: You found an anvil on the way, which is a bonus, a free half of any item. Put it on the Sword, and your walk goes on.
      ja: 途中で金床を見つけました。好きなアイテムを半分作れるボーナスです。剣をクリックしましょう。そのあと移動が続きます。
    click: [item:sword]
    moves: [craft sword, go e2]
  - say:
      en: The Bat is slain and the gem is yours. Both count on these tracks, where the numbers are glory. End your turn.
      ja: 大蝙蝠を倒し、宝石を手に入れました。どちらも下のトラックに記録され、マスの数字が栄光点になります。手番を終了しましょう。
    show: [track:1:gems, track:2:minions]
    click: [end]
    moves: [end]
  - say:
      en: The Minotaur comes after this round. The fist on its card is your strength, which is all your heroes' levels added up, with the Warrior's counted twice. You have 9. With 17 you win the most glory.
      ja: このラウンドの終わりに牛頭の魔人が現れます。カードの拳は戦闘力で、全員のレベルの合計です（このボスには戦士を2回数えます）。今は9。17あれば最高の栄光点です。
    show: [boss:0]
  - say:
      en: Throw, and let us get stronger.
      ja: ダイスを振って、戦闘力を上げましょう。
    click: [tray]
    moves: [roll 1 3 2 5 8 0]
  - say:
      en: A die can also craft half an item. The Sword takes a Warrior die of either colour; the lower four items take any die. Finish the Sword, for 3 strength.
      ja: ダイスでアイテムを半分作ることもできます。剣には戦士のダイス（色は自由）が必要で、下の4つはどのダイスでも作れます。剣を完成させて、戦闘力を3上げましょう。
    click: [die:0, item:sword]
    moves: [1 craft sword]
  - say:
      en: Train the Warrior with the black Warrior die.
      ja: 黒い戦士のダイスで、戦士を訓練しましょう。
    click: [die:3, hero:warrior]
    moves: [5 level warrior]
  - say:
      en: Small pictures on a track are bonuses. The arrow after the fourth potion is a free level. Brew with the white Cleric die to reach it.
      ja: トラックの小さな絵はボーナスです。4本目のポーションの先にある矢印は、無料のレベルアップ。白い僧侶のダイスでポーションを作りましょう。
    click: [die:1, "potions:"]
    moves: [3 brew]
  - say:
      en: Give the free level to the Warrior. At level 4 every hero gains an ability, and his is 1 more strength.
      ja: 無料のレベルを戦士に与えましょう。英雄はレベル4で能力を得ます。戦士の能力は戦闘力＋1です。
    click: [hero:warrior]
    moves: [level warrior]
  - say:
      en: Strength 17, and the lair is found. End your turn to fight.
      ja: 戦闘力は17、巣も発見済みです。手番を終了して戦いましょう。
    show: [boss:0]
    click: [end]
    moves: [end]
  - say:
      en: A game begins with choosing two cards like these, an objective that scores at the end and a power. Later games add missions, which are races for extra glory.
      ja: 実際のゲームでは、最初にこの2枚を選びます。最後に得点になる目的カードと、パワーカードです。慣れたら、早い者勝ちで得点する任務カードも加わります。
    show: [objective, power]
  - say:
      en: That is the whole game. Point at anything to have it explained, undo freely within a turn, and press Hint when in doubt. Two bosses remain, so head north!
      ja: ルールはこれだけです。分からないものにはカーソルを合わせてください。手番中は何度でもやり直せ、迷ったらヒントも使えます。残るボスは2体。北へ進みましょう！
    show: [undo, hint]
