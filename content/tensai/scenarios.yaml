# The campaign, in order. `python -m tools.measuring.scenario_balance` measures it.
# When a battle changes, note what it was in assets/earlier-values.json, so that its stars stay won.
format: 1

scenarios:
  first-blows:
    name: {en: First Blows, ja: 最初の一撃}
    teaches: {en: The margin, ja: 成功度}
    advice:
      en: The more two faces differ, the deadlier the blow. Take the arrow with the largest figure beside a sword. If there is none, Advance all.
      ja: 出目の差が大きいほど、攻撃は強力です。剣の印の数字が最大の矢印を選びましょう。なければ「全軍前進」です。
    dice: [d6, d6, d8, d6, d4, d6, d8]
    options: {field: dice-box, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Pip, ja: ピップ}
        picture: face-pip
        style: headlong
        dice: [d6, d6, d8, d6, d4, d6, d12]
    lines:
      greeting:
        en: I learnt this game on Tuesday! My plan is to run straight at you.
        ja: 火曜日に覚えたばかりなんだ！ 作戦は、まっすぐ突っ込むこと。
      taking:
        en: Got one! Was that allowed?
        ja: 取った！ 今の、ありだよね？
      losing:
        en: Oh. I liked that one.
        ja: あっ。お気に入りだったのに。
      beaten:
        en: So that's what the numbers are for. Go and see Mossop!
        ja: 数字ってそう使うのか。次はモソップのところへ！
      unbeaten:
        en: I won? I won! Again, before I forget how.
        ja: 勝った？ 勝った！ 忘れないうちにもう一回。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 6, at: [-6.7, -5.1], turned: 280, due: 1}
      a2: {face: 2, at: [-13.6, 37.6], turned: 265, due: 2}
      a3: {face: 1, at: [-7.5, -29.4], turned: 310, due: 2}
      a4: {face: 2, at: [-45.4, 6.7], turned: 295, due: 2}
      a5: {face: 4, at: [-44.3, 28.4], turned: 325, due: 3}
      a6: {face: 4, at: [-45.7, -40.4], turned: 180, due: 2}
      a7: {face: 8, at: [-58.9, 23.8], turned: 355, due: 8}
      b1: {face: 2, at: [8.6, -18], turned: 200, due: 3}
      b2: {face: 6, at: [27, 10.2], turned: 120, due: 6}
      b3: {face: 1, at: [7.1, 27], turned: 350, due: 2}
      b4: {face: 2, at: [43.2, -14.6], turned: 300, due: 2}
      b5: {face: 4, at: [62.6, 0.4], turned: 170, due: 2}
      b6: {face: 4, at: [51, -40.8], turned: 150, due: 2}
      b7: {face: 1, at: [50.3, 36.6], turned: 230, due: 2}
  slow-tea:
    name: {en: Slow Tea, ja: 長いお茶}
    teaches: {en: Timing, ja: タイミング}
    advice:
      en: A die waits as many beats as it shows. Strike a slow die with a low face, and you tip again before it can answer.
      ja: 駒は出目の数だけ待ちます。遅い敵を小さな出目で攻撃すれば、やり返される前にもう一度動けます。
    dice: [d6, d6, d4, d6, d8, d4]
    options: {field: tea-tray, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Mossop, ja: モソップ}
        picture: face-mossop
        style: dawdling
        dice: [d12, d10, d8, d6, d20, d12]
    lines:
      greeting:
        en: Big numbers, long rests. One cannot hurry tea, or a d20.
        ja: 大きな目で、長く休む。お茶とd20は急かせませんぞ。
      taking:
        en: All in good time, you see.
        ja: 果報は寝て待て、ですな。
      losing:
        en: I was just about to move that.
        ja: 今動かそうと思っておったのに。
      beaten:
        en: Over already? The pot has hardly brewed.
        ja: もう終わりですかな？ お茶もまだ出ておらんのに。
      unbeaten:
        en: You sat still beside me. So few people do.
        ja: 隣でじっとしていてくれるとは、珍しいお客だ。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 3, at: [-8.7, -83.4], turned: 345, due: 1}
      a2: {face: 4, at: [-10.9, -119.6], turned: 300, due: 3}
      a3: {face: 2, at: [-23.1, -64], turned: 0, due: 2}
      a4: {face: 2, at: [-50, -108.3], turned: 55, due: 2}
      a5: {face: 4, at: [-72.3, -85.8], turned: 320, due: 2}
      a6: {face: 1, at: [-39.5, -60.4], turned: 0, due: 2}
      b1: {face: 11, at: [32.5, -76.2], turned: 30, due: 9}
      b2: {face: 1, at: [12.7, -61.8], turned: 20, due: 2}
      b3: {face: 3, at: [9.2, -101.6], turned: 245, due: 4}
      b4: {face: 4, at: [67.1, -66.5], turned: 340, due: 3}
      b5: {face: 16, at: [56.6, -88.5], turned: 65, due: 8}
      b6: {face: 6, at: [40.5, -114.7], turned: 35, due: 7}
  old-stones:
    name: {en: Old Stones, ja: 苔むす石}
    teaches: {en: The doubled die, ja: 出目2倍の賽子}
    advice:
      en: Your die with its numbers on ivory plates is doubled, yet waits no longer. Tip it where it strikes two enemies at once.
      ja: 象牙色の板に数字がある駒は出目2倍で、待ち時間はそのまま。敵2個を同時に攻撃できる場所へ動かしましょう。
    dice: [d6 doubled, d6, d8, d6, d4, d10]
    options: {field: moss-garden, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Tansy, ja: タンジー}
        picture: face-tansy
        style: flitting
        dice: [d6, d8, d6, d4, d4, d6, d8]
    lines:
      greeting:
        en: "Borrow my best die, do. Mine are bees: you'll have to catch them first."
        ja: 一番いい駒を貸してあげる。私のは蜜蜂よ、捕まえてごらん。
      taking:
        en: Bees do sting, you know.
        ja: 蜜蜂だって刺すのよ。
      losing:
        en: Mind the flowers!
        ja: お花を踏まないで！
      beaten:
        en: I should never have lent you that die.
        ja: あの駒、貸すんじゃなかった。
      unbeaten:
        en: Buzz, buzz. Try leading with the big hitter.
        ja: ぶんぶん。強い子を先頭にしてみたら？
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 3, at: [-8.7, -4.6], turned: 30, due: 1}
      a2: {face: 2, at: [-23.8, 23.4], turned: 90, due: 3}
      a3: {face: 6, at: [-5.7, -39.2], turned: 145, due: 7}
      a4: {face: 3, at: [-48.7, -21.9], turned: 115, due: 2}
      a5: {face: 2, at: [-70.1, -25.7], turned: 260, due: 3}
      a6: {face: 5, at: [-58.1, 2], turned: 340, due: 6}
      b1: {face: 6, at: [23.5, -0.1], turned: 135, due: 6}
      b2: {face: 5, at: [23.9, -30.8], turned: 215, due: 6}
      b3: {face: 5, at: [-1.7, 20.8], turned: 235, due: 2}
      b4: {face: 3, at: [43, -13.6], turned: 185, due: 4}
      b5: {face: 4, at: [48.2, 9.1], turned: 245, due: 5}
      b6: {face: 3, at: [68, 17], turned: 255, due: 4}
      b7: {face: 1, at: [31.2, 28.7], turned: 150, due: 2}
  the-pass:
    name: {en: Hold the Pass, ja: 峠の守り}
    teaches: {en: The counterattack, ja: 反撃}
    advice:
      en: A die also strikes whatever it touched before its tip. Step away from him, and strike as you leave.
      ja: 駒は、動く前に接していた敵も攻撃します。相手から離れながら、反撃しましょう。
    dice: [d6, d6, d8, d6, d4, d10]
    options: {field: book-pass, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Brannoc, ja: ブラノック}
        picture: face-brannoc
        style: berserk
        dice: [d8, d6, d10, d6, d4, d12]
    lines:
      greeting:
        en: One gap, six dice and no plan. It has never failed me yet!
        ja: 峠は一つ、駒は六、策はなし。これで負けたことはない！
      taking:
        en: Ha! Forward!
        ja: はっ！ 進め！
      losing:
        en: A fine end! Next!
        ja: 見事な最期！ 次！
      beaten:
        en: Struck by a die that was running away. I need a drink.
        ja: 逃げる駒に討たれるとは。一杯やらねば。
      unbeaten:
        en: Never stand in a doorway, friend.
        ja: 戸口に突っ立つものではないぞ、友よ。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 2, at: [-21.5, 5.5], turned: 145, due: 1}
      a2: {face: 2, at: [-48.6, -4.7], turned: 235, due: 3}
      a3: {face: 8, at: [-17, -22.1], turned: 245, due: 3}
      a4: {face: 4, at: [-63.5, 18.5], turned: 265, due: 5}
      a5: {face: 2, at: [-59.6, -14.8], turned: 170, due: 3}
      a6: {face: 10, at: [-50.3, -30.5], turned: 185, due: 4}
      b1: {face: 1, at: [-1.1, 5.4], turned: 20, due: 2}
      b2: {face: 6, at: [8, 22.7], turned: 260, due: 3}
      b3: {face: 7, at: [2.5, -24.3], turned: 275, due: 8}
      b4: {face: 3, at: [48.6, -13], turned: 350, due: 2}
      b5: {face: 3, at: [39.9, -39.6], turned: 255, due: 2}
      b6: {face: 12, at: [33.7, 15], turned: 235, due: 6}
  the-rabble:
    name: {en: The Rabble, ja: 烏合の衆}
    teaches: {en: Outnumbered, ja: 多勢に無勢}
    advice:
      en: Grub has one die more, and you fall if he gets two ahead. See which enemy threatens your other dice, and strike that one first.
      ja: 相手は1個多く、差が2個になると敗退です。味方を狙っている敵を見つけて、先に攻撃しましょう。
    dice: [d6, d6, d8, d6, d4, d8]
    options: {field: writing-desk, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Grub, ja: グラブ}
        picture: face-grub
        style: greedy
        dice: [d6, d8, d10, d12, d20, d12, d20]
    lines:
      greeting:
        en: Grub has more dice. Grub counted twice. More is winning.
        ja: グラブ、駒多い。2回数えた。多いは勝ち。
      taking:
        en: Mine! Goes in the pot.
        ja: もらった！ 鍋に入れる。
      losing:
        en: Grub still has lots. Lots?
        ja: まだいっぱいある。……ある？
      beaten:
        en: Grub will count again.
        ja: グラブ、数え直す。
      unbeaten:
        en: Told you. More is winning.
        ja: 言っただろ。多いは勝ち。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 3, at: [75.3, 12], turned: 90, due: 1}
      a2: {face: 5, at: [44.1, -4.9], turned: 210, due: 4}
      a3: {face: 4, at: [100.3, -8.6], turned: 265, due: 2}
      a4: {face: 2, at: [70.6, -35.3], turned: 220, due: 3}
      a5: {face: 3, at: [91.3, -31.5], turned: 45, due: 4}
      a6: {face: 4, at: [112.9, -33.5], turned: 295, due: 4}
      b1: {face: 3, at: [47.4, 18.3], turned: 345, due: 4}
      b2: {face: 8, at: [70.2, 43.5], turned: 120, due: 8}
      b3: {face: 3, at: [94.9, 15.8], turned: 30, due: 4}
      b4: {face: 3, at: [97.2, 80.8], turned: 220, due: 4}
      b5: {face: 2, at: [65.4, 77.8], turned: 195, due: 2}
      b6: {face: 9, at: [128.3, 70.8], turned: 60, due: 8}
      b7: {face: 15, at: [34.8, 68.2], turned: 335, due: 5}
  plush-giant:
    name: {en: The Plush Giant, ja: ぬいぐるみの巨人}
    teaches: {en: Encirclement, ja: 包囲}
    advice:
      en: A die that touches an enemy and has no tip is lost at once. The giant needs a lot of room, so stand where it would land.
      ja: 敵に接したまま動けなくなった駒は、ただちに除去されます。巨人は場所を取るので、行き先をふさぎましょう。
    dice: [d6, d6, d8, d6, d4, d10, d6, d8, d6, d12]
    options: {field: dice-box, scatter: mixed, beat_limit: 12}
    opponents:
      - name: {en: Odile, ja: オディール}
        picture: face-odile
        style: steadfast
        dice: [d6 plush, d6, d8, d6, d4, d10, d6, d8, d6, d12]
    lines:
      greeting:
        en: This is Sir Button. He has guarded my pillow for thirty years, and never yielded.
        ja: こちらはボタン卿。三十年わが枕を守り、一度も退いたことはない。
      taking:
        en: The line holds.
        ja: 戦列は崩れぬ。
      losing:
        en: Close ranks!
        ja: 隊列を詰めよ！
      beaten:
        en: We yield. Sir Button would like a lie-down.
        ja: 降参だ。ボタン卿は横になりたいそうだ。
      unbeaten:
        en: Soft outside, steel within.
        ja: 外は綿でも、中は鋼だ。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 4, at: [-26.8, 78.5], turned: 330, due: 1}
      a2: {face: 3, at: [78.1, -48.1], turned: 270, due: 4}
      a3: {face: 4, at: [-25.9, -19.2], turned: 200, due: 5}
      a4: {face: 2, at: [-29.8, -89.8], turned: 235, due: 3}
      a5: {face: 3, at: [-54.3, -52.2], turned: 155, due: 4}
      a6: {face: 8, at: [-93.1, -58.1], turned: 295, due: 7}
      a7: {face: 4, at: [-112.3, -4.8], turned: 25, due: 4}
      a8: {face: 8, at: [-60.8, -109.4], turned: 220, due: 8}
      a9: {face: 3, at: [-64.6, -28.8], turned: 145, due: 4}
      a10: {face: 7, at: [-12.8, -52.7], turned: 25, due: 5}
      b1: {face: 6, at: [28.8, 24.9], turned: 0, due: 5}
      b2: {face: 5, at: [-50.1, 76.3], turned: 70, due: 2}
      b3: {face: 2, at: [-4.3, 81.7], turned: 225, due: 2}
      b4: {face: 5, at: [26.6, 102.7], turned: 35, due: 3}
      b5: {face: 1, at: [95.7, -34.5], turned: 125, due: 2}
      b6: {face: 10, at: [95.1, -9.4], turned: 340, due: 4}
      b7: {face: 5, at: [28.9, -106], turned: 255, due: 4}
      b8: {face: 8, at: [79, 76.8], turned: 145, due: 7}
      b9: {face: 5, at: [122.3, 2.8], turned: 60, due: 5}
      b10: {face: 12, at: [92.5, 35.6], turned: 285, due: 6}
  brass-cannon:
    name: {en: The Brass Cannon, ja: 真鍮の大砲}
    teaches: {en: Brass dice, ja: 真鍮賽子}
    advice:
      en: A brass die with no other way shoves whole rows aside. Yours is hemmed in, so drive it where the enemy stands two deep.
      ja: 真鍮賽子は、行き場がなければ列ごと押しのけます。囲まれた今こそ、敵が2つ並ぶ方へ押し込みましょう。
    dice: [d6 brass, d6, d8, d6, d4, d6 brass, d10]
    options: {field: writing-desk, scatter: mixed, beat_limit: 20}
    opponents:
      - name: {en: Isaura, ja: イザウラ}
        picture: face-isaura
        style: raiding
        dice: [d6, d6, d8, d6, d4, d10, d12]
    lines:
      greeting:
        en: Those two brass dice came off my ship. I'll be having them back.
        ja: その真鍮の二つは、あたしの船のものさ。返してもらうよ。
      taking:
        en: Over the side with it!
        ja: 海へ放り込みな！
      losing:
        en: You'll pay for that, with interest.
        ja: そいつは高くつくよ。
      beaten:
        en: Keep the brass. It only slowed the ship.
        ja: 真鍮はくれてやる。船が重くなるだけさ。
      unbeaten:
        en: In, out, and away with the brass.
        ja: 打って、離れて、真鍮はいただき。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 6, at: [-90, -20.1], turned: 0, due: 1}
      a2: {face: 4, at: [-97.2, -0.7], turned: 15, due: 5}
      a3: {face: 1, at: [-107.9, -25.2], turned: 265, due: 2}
      a4: {face: 1, at: [-61.7, 23.3], turned: 35, due: 2}
      a5: {face: 4, at: [-47.2, 43.3], turned: 275, due: 5}
      a6: {face: 1, at: [-93, 28.8], turned: 330, due: 2}
      a7: {face: 1, at: [-121.1, 33.4], turned: 250, due: 2}
      b1: {face: 3, at: [-71.4, -19.3], turned: 110, due: 3}
      b2: {face: 6, at: [-84.8, -38], turned: 110, due: 5}
      b3: {face: 6, at: [-80.3, -55.4], turned: 265, due: 6}
      b4: {face: 6, at: [-41.6, -52.6], turned: 350, due: 6}
      b5: {face: 3, at: [-51.9, -73.3], turned: 85, due: 2}
      b6: {face: 1, at: [-106.9, -74.3], turned: 130, due: 2}
      b7: {face: 1, at: [-122.7, -62.1], turned: 200, due: 2}
  three-corners:
    name: {en: Three Corners, ja: 三つ巴}
    teaches: {en: Three sides, ja: 三つの陣営}
    advice:
      en: The smallest side is the nearest to falling. Strike it first, and then mind the immortal die that it keeps.
      ja: 敗退に近いのは、駒が最も少ない陣営です。そこから攻め、あとに残る不死の駒に注意しましょう。
    dice: [d6, d6, d8, d6, d4, d8]
    options: {field: corner-shelf, scatter: mixed, beat_limit: 12}
    opponents:
      - name: {en: Yukine, ja: ユキネ}
        picture: face-yukine
        style: hunting
        dice: [d6, d8, d6, d4, d10, d12]
      - name: {en: Brannoc, ja: ブラノック}
        picture: face-brannoc
        style: berserk
        dice: [d6, d8, d6, d10, d12]
    lines:
      greeting:
        en: I asked Brannoc along. One of you will stumble, and I shall be there.
        ja: ブラノックも呼んだわ。どちらかがつまずいたら、私の出番。
      taking:
        en: The stars did mention it.
        ja: 星のお告げどおりね。
      losing:
        en: A small cloud. It will pass.
        ja: 小さな雲よ。すぐ晴れるわ。
      beaten:
        en: I read the stars upside down, it seems.
        ja: 星図を逆さに読んでいたみたい。
      unbeaten:
        en: Three is such an unkind number.
        ja: 三とは、意地悪な数ね。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 5, at: [-7, 67.8], turned: 105, due: 1}
      a2: {face: 2, at: [-19.2, 43.6], turned: 195, due: 3}
      a3: {face: 7, at: [-46.8, 24.5], turned: 85, due: 5}
      a4: {face: 5, at: [-65.9, 50.7], turned: 10, due: 3}
      a5: {face: 4, at: [-37.8, 37.3], turned: 225, due: 5}
      a6: {face: 5, at: [-46, 57], turned: 205, due: 5}
      b1: {face: 2, at: [8.5, 82.1], turned: 215, due: 2}
      b2: {face: 7, at: [14.2, 38.4], turned: 85, due: 3}
      b3: {face: 4, at: [55.5, 78], turned: 100, due: 4}
      b4: {face: 2, at: [54.3, 45.6], turned: 340, due: 2}
      b5: {face: 6, at: [51, 59.8], turned: 275, due: 2}
      b6: {face: 9, at: [41.6, 5.4], turned: 105, due: 2}
      c1: {face: 2, at: [-24.2, 85], turned: 35, due: 2}
      c2: {face: 6, at: [34.4, 85.3], turned: 120, due: 3}
      c3: {face: 5, at: [31.5, 104.7], turned: 200, due: 3}
      c4: {face: 7, at: [-12.4, 129.2], turned: 345, due: 4}
      c5: {face: 9, at: [22.6, 131.5], turned: 290, due: 6}
  wandering-blanks:
    name: {en: The Wandering Blanks, ja: さまよう無地}
    teaches: {en: The coin, ja: 硬貨}
    advice:
      en: The coin shows only 1 or 2, so it strikes again and again. Flip it up against an enemy, and keep it there.
      ja: 硬貨の出目は1か2なので、何度も続けて攻撃できます。敵に寄せたら、離れずに攻めましょう。
    dice: [d2, d6, d8, d6, d4, d10]
    options: {field: tea-tray, scatter: mixed, beat_limit: 20, obstacles: [d6 blank, d8 blank, d12 blank]}
    opponents:
      - name: {en: Quillon, ja: クイロン}
        picture: face-quillon
        style: bookish
        dice: [d8, d6, d10, d6, d4, d6]
    lines:
      greeting:
        en: I wrote the book on this game. A coin, I note, is not even a die.
        ja: この遊戯の教本を書いたのは私です。硬貨は賽子ですらありませんな。
      taking:
        en: See page forty-one.
        ja: 四十一頁をご覧なさい。
      losing:
        en: That is not in the index.
        ja: それは索引にありません。
      beaten:
        en: There will have to be a second edition.
        ja: 改訂版を出さねばなりますまい。
      unbeaten:
        en: Precisely as in chapter three.
        ja: 第三章のとおりですな。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 1, at: [-10.6, 87.2], turned: 335, due: 1}
      a2: {face: 5, at: [-20.4, 114.5], turned: 295, due: 4}
      a3: {face: 8, at: [-37.9, 95.3], turned: 35, due: 4}
      a4: {face: 5, at: [-43.4, 65.5], turned: 330, due: 6}
      a5: {face: 2, at: [-58.8, 109.8], turned: 5, due: 3}
      a6: {face: 2, at: [-63.3, 76.8], turned: 0, due: 3}
      b1: {face: 3, at: [6.1, 68.8], turned: 80, due: 3}
      b2: {face: 4, at: [33.8, 93.4], turned: 5, due: 2}
      b3: {face: 7, at: [17, 102], turned: 0, due: 5}
      b4: {face: 6, at: [73.5, 88.4], turned: 195, due: 7}
      b5: {face: 3, at: [45.5, 71.3], turned: 235, due: 4}
      b6: {face: 4, at: [54.9, 107.8], turned: 130, due: 4}
      n1: {face: 2, at: [-19.5, 47.2], turned: 200, due: 3}
      n2: {face: 3, at: [23.6, 119.5], turned: 140, due: 4}
      n3: {face: 2, at: [55.3, 48.1], turned: 340, due: 2}
  fox-in-the-moss:
    name: {en: Fox in the Moss, ja: 苔庭の狐}
    teaches: {en: Pressure, ja: 圧力}
    advice:
      en: Every attack adds pressure until the defender tips. Jab a die that your next one can reach, and let that one finish it.
      ja: 敵が動くまで、攻撃のたびに圧力がたまります。まず1個で圧力をかけ、続く味方との連携でとどめを刺しましょう。
    dice: [d6, d6, d8, d6, d4, d10, d4]
    options: {field: moss-garden, scatter: mixed, beat_limit: 12}
    opponents:
      - name: {en: Fennick, ja: フェニック}
        picture: face-fennick
        style: lurking
        dice: [d12, d8, d10, d6, d20, d6 fraction, d6 fraction]
    lines:
      greeting:
        en: Such little dice, mine. They couldn't hurt you. Not the first time.
        ja: 小さな駒でしょう。痛くも何ともありませんよ。一度目はね。
      taking:
        en: Nibble, nibble, gone.
        ja: かじって、かじって、おしまい。
      losing:
        en: I meant to lose that. Probably.
        ja: あれは捨て駒ですよ。たぶん。
      beaten:
        en: Outfoxed. Do keep it to yourself.
        ja: 狐が化かされるとは。どうかご内密に。
      unbeaten:
        en: It's never the first bite that does it.
        ja: 効くのは、最初のひと噛みではないのです。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 2, at: [-13, -3], turned: 250, due: 1}
      a2: {face: 5, at: [-1.1, 39.4], turned: 355, due: 2}
      a3: {face: 7, at: [-23.4, 29.3], turned: 50, due: 2}
      a4: {face: 6, at: [-56.1, -22.8], turned: 75, due: 7}
      a5: {face: 4, at: [-65.4, -0.3], turned: 225, due: 4}
      a6: {face: 2, at: [-49.1, -3.6], turned: 5, due: 2}
      a7: {face: 3, at: [-36.5, -27.9], turned: 55, due: 4}
      b1: {face: 6, at: [15.1, -35.5], turned: 325, due: 3}
      b2: {face: 6, at: [14.7, 18.3], turned: 260, due: 5}
      b3: {face: 2, at: [-4.5, 12.1], turned: 275, due: 2}
      b4: {face: 3, at: [68.7, 22.7], turned: 335, due: 3}
      b5: {face: 17, at: [41.7, 16.3], turned: 135, due: 3}
      b6: {face: 1/4, at: [42.1, -10.2], turned: 35, due: 3}
      b7: {face: 1/3, at: [60, 2.2], turned: 170, due: 3}
  last-grain:
    name: {en: The Last Grain, ja: 最後の砂粒}
    teaches: {en: The beat limit, ja: 回数制限}
    advice:
      en: After beat 8 the side with most dice wins, and he starts one ahead. Take your best blow now, whatever the risk.
      ja: 第8回の終了時に駒の多い陣営が勝ち。相手は最初から1個多めです。危険を承知で、いちばん強い攻撃を選びましょう。
    dice: [d6, d6, d8, d6 doubled, d4, d6]
    options: {field: dice-box, scatter: mixed, beat_limit: 8}
    opponents:
      - name: {en: Hakim, ja: ハキム}
        picture: face-hakim
        style: patient
        dice: [d6, d8, d10, d6, d4, d12, d8]
    lines:
      greeting:
        en: I have one die more, and a very small hourglass. I need do nothing at all.
        ja: 駒は一つ多く、砂時計はとても小さい。私は何もしなくてよいのです。
      taking:
        en: And the sand runs on.
        ja: そして砂は落ち続ける。
      losing:
        en: Ah. Now I must get up.
        ja: おや。腰を上げねば。
      beaten:
        en: You spent every grain well. Sorrel is waiting.
        ja: 一粒も無駄にしませんでしたね。ソレルがお待ちです。
      unbeaten:
        en: Time was on my side. It usually is.
        ja: 時は私の味方でした。いつものことです。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 5, at: [-8.3, 3.4], turned: 235, due: 1}
      a2: {face: 3, at: [-14.2, -31.7], turned: 90, due: 2}
      a3: {face: 1, at: [-14.3, 29.1], turned: 185, due: 2}
      a4: {face: 5, at: [-52.5, -10.1], turned: 305, due: 6}
      a5: {face: 4, at: [-38.4, 3], turned: 140, due: 3}
      a6: {face: 4, at: [-34.3, -18.7], turned: 40, due: 2}
      b1: {face: 3, at: [3.3, -19.3], turned: 240, due: 2}
      b2: {face: 1, at: [22.8, 8.4], turned: 0, due: 2}
      b3: {face: 4, at: [6.9, 28.9], turned: 25, due: 4}
      b4: {face: 5, at: [46.5, -46.6], turned: 315, due: 6}
      b5: {face: 1, at: [54.5, -24.9], turned: 65, due: 2}
      b6: {face: 1, at: [63.6, 15.6], turned: 345, due: 2}
      b7: {face: 7, at: [37.7, 32.5], turned: 355, due: 8}
  the-summit:
    name: {en: The Summit, ja: 頂の一戦}
    teaches: {en: Reading ahead, ja: 先読み}
    advice:
      en: Before each tip, ask who is due next and what they can reach (R shows it). Leave no die of yours open to a blow.
      ja: 動かす前に、次はどの敵の出番で、どこまで届くかを考えましょう（Rキーで表示）。どの味方も狙われない手を探します。
    dice: [d6, d6, d8, d6 doubled, d4, d12, d6, d8, d10, d20]
    options: {field: tea-tray, scatter: mixed, beat_limit: 10}
    opponents:
      - name: {en: Sorrel, ja: ソレル}
        picture: face-sorrel
        style: far-sighted
        dice: [d6, d6, d8, d6, d4, d12, d6, d8, d10, d20]
    lines:
      greeting:
        en: Eleven friends have told me about you. Take the doubled die; you will need it.
        ja: 十一人の友から噂は聞いています。出目2倍の駒をお持ちなさい。要るはずです。
      taking:
        en: I saw that four beats ago.
        ja: とうに読んでいました。
      losing:
        en: Good. I had hoped you would find that.
        ja: 見事。気づくと思っていました。
      beaten:
        en: The seat by the window is yours. Shall I pour?
        ja: 窓辺の席はあなたのもの。お茶をお注ぎしましょう。
      unbeaten:
        en: Closer than you think. The kettle stays on.
        ja: あと一歩でした。湯は沸かしておきます。
    accuracy: {two: 75, three: 90}
    start:
      a1: {face: 2, at: [-5.5, -84.7], turned: 335, due: 1}
      a2: {face: 3, at: [-23.7, -114], turned: 45, due: 2}
      a3: {face: 7, at: [-24.1, -71.9], turned: 115, due: 5}
      a4: {face: 5, at: [-46.3, -45], turned: 90, due: 6}
      a5: {face: 2, at: [-54.8, -66.9], turned: 295, due: 2}
      a6: {face: 9, at: [-46.7, -105.1], turned: 155, due: 9}
      a7: {face: 4, at: [-74.7, -39.6], turned: 90, due: 4}
      a8: {face: 8, at: [-90.1, -55.9], turned: 115, due: 6}
      a9: {face: 7, at: [-74.8, -19.5], turned: 125, due: 7}
      a10: {face: 7, at: [-96.4, -33.9], turned: 190, due: 7}
      b1: {face: 6, at: [1.3, -109.2], turned: 295, due: 2}
      b2: {face: 2, at: [24, -89.6], turned: 20, due: 2}
      b3: {face: 4, at: [6.1, -59], turned: 260, due: 2}
      b4: {face: 6, at: [48.1, -87.1], turned: 120, due: 6}
      b5: {face: 1, at: [65, -68.8], turned: 205, due: 2}
      b6: {face: 9, at: [40, -48.3], turned: 280, due: 8}
      b7: {face: 5, at: [58.9, -33.1], turned: 335, due: 5}
      b8: {face: 3, at: [105.7, -37], turned: 0, due: 4}
      b9: {face: 10, at: [92.8, -59.4], turned: 215, due: 7}
      b10: {face: 10, at: [75.1, -13.4], turned: 150, due: 8}
