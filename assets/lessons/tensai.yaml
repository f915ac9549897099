# A record, and then the steps that follow it: see game/playthrough/lessons.py.
format: 1
game: tensai
seed: 27
options: {table: 200}
players:
  - {name: Aki, army: [d6, d6, d20]}
  - {name: Bot, bot: easy, army: [d6, d8, d12]}
moves:
  - place a1 1 -20 -50 90
  - place a2 2 -4 -50 270
  - place a3 3 50 -55 90
  - place b1 5 -20 -1.5 90
  - place b2 8 -40 60 0
  - place b3 12 40 60 0
  - lead 6 1

steps:
  - say:
      en: In Tensai the dice are the army. Yours are the three red ones. A game begins with each side throwing its dice on the table; here that is done.
      ja: 転賽では、賽子そのものが駒です。あなたの駒は赤の3個。ゲームは各陣営が賽子を卓に撒いて始まりますが、今回は撒いてあります。
    show: [die:a1, die:a2, die:a3]
  - say:
      en: A side falls when it has under 80% as many dice as its rival. With three each, the first loss decides. These cards keep count.
      ja: 駒の数が相手の80%を下回った陣営は敗北します。3対3なら、先に1個失ったほうの負けです。残りの余裕はここに表示されます。
    show: [side:0, side:1]
  - say:
      en: A die moves by tipping over one edge. Each arrow shows the face that would come up. Tip the lit die towards the enemy, onto its 2.
      ja: 駒は、辺を軸に1回倒れて移動します。矢印の数字は、倒れたあとの出目です。光っている駒を敵のほうへ倒して、2を出しましょう。
    click: [way:tip a1 2]
    moves: [tip a1 2]
  - say:
      en: Time runs in beats. A die rests for as many beats as its new face, and then must tip again. Yours came up 2 on beat 1, so it is due on beat 3. This track shows who is due when.
      ja: 時間は「回」で進みます。駒は出目の数だけ休み、その回が来たら必ず移動します。第1回に2を出したので、次は第3回。誰がいつ動くかは、この表で分かります。
    show: [track]
  - say:
      en: Low faces move again soon. High faces hit hard, but then wait. Tip your second die forward, onto its 6.
      ja: 小さい出目はすぐにまた動け、大きい出目は強いかわりに長く休みます。2個目の駒を前へ倒して、6を出しましょう。
    click: [way:tip a2 6]
    moves: [tip a2 6]
  - say:
      en: A die that lands touching an enemy attacks it. Point at the arrow to the 6. Its green figure is your chance to remove the enemy. Then click it.
      ja: 移動して敵に接すると攻撃になります。6の矢印にカーソルを合わせてみましょう。緑の数字は、敵を倒せる確率です。確かめたらクリックしてください。
    click: [way:tip a1 6]
    moves: [tip a1 6, roll 3, roll 2]
  - say:
      en: A fight is two rolls of a spare die. First, to hit, roll no more than your value, 6. You rolled 3. Then roll again and add the gap between the two values, here 1. The total must beat the enemy's 5. Yours was only 3, so it survives.
      ja: 戦闘では予備の賽子を2回振ります。1回目が自分の値以下なら命中（3で命中）。2回目に双方の値の差を足し、敵の値を超えれば撃破です。2＋1は5を超えず、耐えられました。
    show: [bout]
  - say:
      en: Your blow stays on it as pressure, the red figure. Until that die tips, further attacks hit more easily. So gang up on dice that are resting.
      ja: 今の攻撃は「圧力」（赤い数字）として敵に残ります。その駒が動くまで、続く攻撃は命中しやすくなります。休んでいる敵を囲んで狙いましょう。
    show: [die:b1]
  - say:
      en: Far dice need no steering. Click a spot on the table to send one there, or send them all. They stop when an enemy is near. Press Advance all, and watch Blue's reply.
      ja: 遠くの駒は自動で進められます。卓上をクリックすればそこへ向かい、敵が近づくと止まります。右下のボタンで全員を前進させ、青の応手を見ましょう。
    click: [advance]
    moves: [tip a3 8, tip b1 4, roll 5]
  - say:
      en: Blue attacked with a 4 and rolled 5, a miss. Your other die is due now, and Blue is resting. Tip forward onto the 5, and strike.
      ja: 青は4で攻撃し、5を振って外しました。今度はあなたのもう1個の番で、青は休んでいます。前へ倒して5を出し、攻撃しましょう。
    click: [way:tip a2 5]
    moves: [tip a2 5, roll 2, roll 5]
  - say:
      en: A hit, and 5 + 1 beats its 4. The die is removed, and Blue falls. You have won!
      ja: 命中。5＋1が敵の4を超えて撃破し、青は敗北しました。あなたの勝ちです！
    show: [bout, side:1]
  - say:
      en: Three last things. A red ! on an arrow warns that an enemy could strike first. Leaving an enemy attacks it too. And a due die that is hemmed in beside an enemy is lost.
      ja: 最後に3つ。矢印の赤い「！」は、敵に先手を取られる印です。敵から離れるときにも反撃ができます。そして、敵に接したまま動けない駒は、包囲されて失われます。
