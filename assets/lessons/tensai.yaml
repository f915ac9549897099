# A record, and then the steps that follow it: see game/playthrough/lessons.py.
format: 1
game: tensai
seed: 27
options: {table: 200, encircle: at-once}
players:
  - {name: Aki, army: [d6, d6, d20]}
  - {name: Bot, bot: easy, army: [d12, d6, d8]}
moves:
  - place a1 1 0 -47 90
  - place a2 2 -35.4 -15 90
  - place a3 4 60 -55 90
  - place b1 8 0 0 0
  - place b2 2 -40 70 270
  - place b3 8 45 60 0
  - lead 6 1

steps:
  - say:
      en: In Tensai the dice are the army. Yours are the three red ones, already thrown on the table. A die is named by its faces, so a d6 has six and a d12 twelve.
      ja: 転賽では、賽子そのものが駒です。あなたの駒は、卓に撒かれた赤の3個。駒は面の数で呼び、6面ならd6、12面ならd12です。
    show: [die:a1, die:a2, die:a3]
  - say:
      en: A side falls when it has under 80% as many dice as its rival. With three each, the first loss decides. These cards keep count.
      ja: 駒の数が相手の80%を下回ると敗退です。3対3なら、先に1個失ったほうの負け。あと何個の余裕があるかは、ここで分かります。
    show: [side:0, side:1]
  - say:
      en: A die moves by tipping over one edge. Each arrow shows the face that would come up. Tip the lit die towards the enemy, onto its 2.
      ja: 駒は、となりの面へ転がして動かします。矢印の数字は、転がったあとの出目です。光っている駒を敵のほうへ転がして、2を出しましょう。
    click: [way:tip a1 2]
    moves: [tip a1 2]
  - say:
      en: Time runs in beats. A die is due to tip again as many beats later as its new face. Yours came up 2 on beat 1, so it is due on beat 3. This track shows each die's kind and face, by the beat when it is due.
      ja: 時間は「回」で進みます。今の回に出目を足した回が、次の出番です。第1回に2を出したので、次は第3回。出番の駒は必ず動かします。この表には、出番の順に駒の種類と出目が並びます。
    show: [track]
  - say:
      en: A die's face is also its value in a fight. High faces are strong but slow, and low ones move again soon. Tip your second die onto its 1.
      ja: 出目は、そのまま駒の戦力です。大きい目は強いぶん出番が遠く、小さい目はすぐにまた動けます。2個目の駒を転がして、1を出しましょう。
    click: [way:tip a2 1]
    moves: [tip a2 1, tip b2 4]
  - say:
      en: The crown is the lead, and its side tips first in a beat. You won it with the higher roll in the tray. When both sides tip, it passes to the one that tipped last, so Blue has it now.
      ja: 王冠は「攻撃手」の印で、各回で先に動きます。最初は、右の賽子で大きい目を出した赤でした。同じ回に双方が動くと、あとに動いた側へ移るので、今は青です。
    show: [role:crown, bout]
  - say:
      en: Two dice are due, in any order. A green sword marks one that can attack, by landing against an enemy. Click it, and then its arrow to the 3. The green figure is your chance to remove the enemy.
      ja: 出番の駒は2個で、動かす順は自由です。緑の剣は、敵に接して攻撃できる駒の印。その駒をクリックし、3の矢印を押しましょう。矢印につく緑の数字は、敵を除去できる確率です。
    click: [die:a2, way:tip a2 3]
    lit: [die:b1]
    moves: [tip a2 3, roll 10]
  - say:
      en: A fight is rolled beside its dice, and then kept on the right. The spare die is of the defender's kind, a d12. It hits on the gold faces, up to your value of 3. You rolled 10, a miss.
      ja: 戦闘は駒のそばで判定し、結果は右に残ります。相手がd12なので、判定のd12を振ります。目標値は赤の戦力と同じ3。3以下の金色の目なら命中ですが、10が出たので外れです。
    show: [bout]
    resumable: false
  - say:
      en: Hit or miss, the attacker's value stays on the enemy as pressure, the red +3. It lets that many more faces hit until that die tips, so gang up on resting dice. A star marks enemies that touch.
      ja: 外れても、攻撃した駒の戦力が「圧力」として敵に残ります（赤い+3）。敵が動くまで目標値に足されるので、続けて狙いましょう。星は、敵と接している印です。
    show: [die:b1]
  - say:
      en: A red figure on an arrow is the risk of losing your die afterwards, while it rests. Point at the arrow to see which enemy, and when.
      ja: 矢印の赤い数字は、移動後、次の出番までに駒を失う確率です。矢印にカーソルを合わせると、どの敵がいつ来るかが分かります。
    show: [way:tip a1 6]
  - say:
      en: Take the risk. A die may land on up to half of an enemy, and pushes it away as it attacks. Tip onto the 6.
      ja: ここは攻めましょう。敵に重なるのが半分までなら、押し出しながら攻撃できます。6の矢印を押してください。
    lit: [die:b1]
    click: [way:tip a1 6]
    moves: [tip a1 6, roll 7, roll 2]
  - say:
      en: A hit, so Blue makes a defence roll and adds the margin, the gap between Blue's 8 and your 6. A total over Blue's value removes the die. 2+2 = 4 is not, so it stays. Point at the bars for the sum.
      ja: 命中です。青は防御判定の出目に「成功度」を足します。成功度は戦力の差で、青8−赤6＝2。合計が青の戦力を超えれば除去ですが、2＋2＝4なので防御成功。式は右の判定表で見られます。
    show: [bout]
    resumable: false
  - say:
      en: An enemy that survives hits back when it is due. A red ! marks a resting die in such danger; point at it for the odds. Low values and d4s die easily, so keep them out of reach.
      ja: 生き残った敵は、出番が来ると攻撃し返してきます。狙われた駒には、赤い「！」がつきます。戦力の低い駒やd4は除去されやすいので、敵の間合いに注意しましょう。
    show: [die:a1]
  - say:
      en: Press Advance all (V). Your dice then walk at the enemy by themselves, and ask you when they can attack. Hold ground (B) would keep a die in its place.
      ja: 「全軍前進」（V）を押しましょう。駒は自動で敵へ向かい、攻撃できるときは指示を待ちます。進めたくない駒には「その場を守る」（B）を使います。
    click: [advance]
    moves: [tip a3 11, tip b2 1]
  - say:
      en: This striped bar is a blocked tip, which would cover over half of the enemy. Friends and the wall block too. A die that touches an enemy and has no tip left is removed at once.
      ja: しま模様の柵は通れない印で、ここでは敵に重なりすぎます。味方や壁も道をふさぎます。敵に接したまま動けなくなった駒は「包囲」され、ただちに除去されます。
    show: [blocked:3]
    lit: [die:a2, die:b1]
  - say:
      en: Leaving an enemy attacks it too. That is a counterattack. Tip away onto the 1.
      ja: 接していた敵から離れるときにも攻撃します。これが「反撃」です。1の矢印を押して離れましょう。
    lit: [die:b1]
    click: [way:tip a2 1]
    moves: [tip a2 1, roll 8, roll 2]
  - say:
      en: The margin helps a weaker attacker too. Pressure let even your value of 1 hit, and against Blue's 8 the margin is 7. 2+7 = 9 is over 8, so the die goes to your pile and Blue falls. You have won!
      ja: 圧力のおかげで、戦力1でも命中しました。成功度は差なので、青8−赤1＝7。2＋7＝9が8を超えたので除去され、赤の戦果になります。青は敗退し、あなたの勝ちです！
    show: [bout, pile:0, side:1]
    resumable: false
  - say:
      en: To plan, point at any die to see where it can land, or press Reach (R) to shade where enemies can go. Hint shows the coach's tip. The curved arrow undoes yours, unless dice have been rolled since.
      ja: どの駒もカーソルを合わせると移動先が見え、「間合い」（R）で敵の届く範囲が分かります。「ヒント」はコーチのおすすめです。曲がった矢印で、賽子を振る前なら手を戻せます。
    show: [undo, hint]
