# A record, and then the steps that follow it: see game/playthrough/lessons.py.
format: 1
game: tensai
seed: 27
options: {table: 200}
players:
  - {name: Aki, army: [d6, d6, d20]}
  - {name: Bot, bot: easy, army: [d12, d6, d8]}
moves:
  - place a1 1 0 -47 90
  - place a2 2 -35.4 -15 90
  - place a3 4 60 -55 90
  - place b1 9 0 0 0
  - place b2 2 -40 70 270
  - place b3 8 45 60 0
  - lead 6 1

steps:
  - say:
      en: In Tensai the dice are the army. Yours are the three red ones. A game begins with each side throwing its dice on the table; here that is done.
      ja: 転賽では、賽子そのものが駒です。あなたの駒は赤の3個。ゲームは各陣営が賽子を卓に撒いて始まりますが、今回は撒いてあります。
    show: [die:a1, die:a2, die:a3]
  - say:
      en: A side falls when it has under 80% as many dice as its rival. With three each, the first loss decides. These cards keep count.
      ja: 駒の数が相手の80%を下回った陣営は敗退します。3対3なら、先に1個失ったほうの負けです。残りの余裕はここに表示されます。
    show: [side:0, side:1]
  - say:
      en: A die moves by tipping over one edge. Each arrow shows the face that would come up. Tip the lit die towards the enemy, onto its 2.
      ja: 駒は、辺を軸に1面だけ転がって移動します。矢印の数字は、転がったあとの出目です。光っている駒を敵のほうへ転がして、2を出しましょう。
    click: [way:tip a1 2]
    moves: [tip a1 2]
  - say:
      en: Time runs in beats. A die rests for as many beats as its new face, and then must tip again. Yours came up 2 on beat 1, so it is due on beat 3. This track shows who is due when.
      ja: 時間は「回」で進みます。駒は出目の数だけ休み、その回が来たら必ず移動します。第1回に2を出したので、次は第3回。誰がいつ動くかは、この表で分かります。
    show: [track]
  - say:
      en: A die's face is also its value in a fight. High faces are strong but slow, and low ones move again soon. Tip your second die onto its 1.
      ja: 出目は、戦闘での戦力でもあります。大きい目は強いかわりに長く休み、小さい目はすぐにまた動けます。2個目の駒を転がして、1を出しましょう。
    click: [way:tip a2 1]
    moves: [tip a2 1, tip b2 4]
  - say:
      en: The crown is the lead, and its side tips first in a beat. When both sides tip, it passes to the one that tipped last. So Blue has it now.
      ja: 王冠は「攻撃手」の印で、各回はその陣営から動きます。同じ回に双方が動くと、あとに動いたほうへ王冠が移ります。今は青が攻撃手です。
    show: [role:crown]
  - say:
      en: Two of your dice are due, and you choose the order. Only one shows arrows. A green sword marks another that can attack.
      ja: 今回は2個が出番で、動かす順は自由です。矢印が出るのは、選んでいる1個だけ。ほかに攻撃できる駒があれば、緑の剣がつきます。
    show: [die:a2]
  - say:
      en: Click that die, and then its arrow to the 3. Landing against an enemy attacks it. The green figure is your chance to remove it.
      ja: その駒をクリックしてから、3の矢印を押しましょう。移動して敵に接すると攻撃になります。緑の数字は、敵を除去できる確率です。
    click: [die:a2, way:tip a2 3]
    moves: [tip a2 3, roll 10]
  - say:
      en: The attack roll uses a spare die of the defender's kind, here a d12. It hits at or under the target, which starts as your value, 3. You rolled 10, a miss.
      ja: 攻撃判定では、防御側と同じ種類の賽子（ここではd12）を振ります。目標値は自分の戦力の3で、それ以下なら命中。10が出たので外れです。
    show: [bout]
  - say:
      en: Even a miss leaves pressure, the red figure. It is added to the target of every attack until that die tips. So gang up on dice that are resting.
      ja: 外れても、敵には「圧力」（赤い数字）が残ります。その駒が動くまで、圧力は攻撃の目標値に加算されます。休んでいる敵を囲んで狙いましょう。
    show: [die:b1]
  - say:
      en: A red ! warns that an enemy could attack your die afterwards, while it rests. Point at the arrow to see which enemy, and when.
      ja: 赤い「！」は、移動のあと休んでいる間に、敵に攻撃されるおそれがある印です。矢印を指すと、どの敵がいつ来るかが分かります。
    show: [way:tip a1 6]
  - say:
      en: Take the risk. A die may land on up to half of an enemy, and pushes it away as it attacks. Tip onto the 6.
      ja: ここは攻めましょう。敵には半分まで重なるように移動でき、押し出しながら攻撃します。6の矢印を押してください。
    click: [way:tip a1 6]
    moves: [tip a1 6, roll 7, roll 2]
  - say:
      en: A hit, so Blue makes a defence roll and adds the margin, the gap between your 6 and its 9. A total over its value removes it. 2+3 is not over 9, so it stays.
      ja: 命中したので、青は防御判定を振り、成功度（戦力6と9の差）を足します。合計が自分の戦力を超えると除去されます。2＋3は9以下なので、防御成功です。
    show: [bout]
  - say:
      en: Far dice can march by themselves until an enemy is near. Press Advance all. In a real game you can also send just one, by clicking a spot on the table.
      ja: 遠くの駒は、敵に近づくまで自動で進軍できます。「全軍前進」を押しましょう。実際のゲームでは、卓上をクリックして1個だけ送ることもできます。
    click: [advance]
    moves: [tip a3 11, tip b2 1]
  - say:
      en: The striped bar between your 3 and the 9 is a blocked tip. It would cover over half of the enemy. A due die that is hemmed in beside an enemy, with no tip left, is removed.
      ja: 3と9の間のしま模様の柵は、移動できない印です。敵に半分より多く重なるからです。敵に接したままどこへも動けない駒は、出番が来ると包囲されて除去されます。
  - say:
      en: Leaving an enemy attacks it too. That is a counterattack. Tip away onto the 1.
      ja: 接していた敵から離れるときにも攻撃します。これが「反撃」です。1の矢印を押して離れましょう。
    click: [way:tip a2 1]
    moves: [tip a2 1, roll 8, roll 2]
  - say:
      en: The margin helps a weaker attacker too. Pressure let your 1 hit, and against a 9 its margin is 8. 2+8 is over 9, so the die is removed and Blue falls. You have won!
      ja: 成功度は戦力の差なので、弱い駒の攻撃でも大きくなります。圧力のおかげで1が命中し、9との差は8。2＋8が9を超えて除去し、青は敗退。あなたの勝ちです！
    show: [bout, side:1]
