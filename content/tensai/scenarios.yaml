# The campaign, in order. `python -m tools.measuring.balance scenarios` sets the stars.
format: 1

scenarios:
  first-blows:
    name: {en: First Blows, ja: 最初の一撃}
    teaches: {en: The margin, ja: 成功度}
    advice:
      en: The more two faces differ, the deadlier the blow. A green tag on an arrow shows its chance.
      ja: 出目の差が大きいほど、攻撃は強力です。矢印の緑の札が、倒せる確率です。
    dice: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d10]
    options: {field: dice-box, scatter: mixed, beat_limit: 30}
    opponents:
      - name: {en: Pip, ja: ピップ}
        picture: face-pip
        style: headlong
        dice: [d4, d4, d6, d6, d6, d6, d8, d8, d12]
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
    stars: {two: 9, three: 10}
  slow-tea:
    name: {en: Slow Tea, ja: 長いお茶}
    teaches: {en: Timing, ja: 間の取り方}
    advice:
      en: A die waits as many beats as it shows. Strike the slow ones, and leave before they are due.
      ja: 駒は出目の数だけ待ちます。遅い駒を打ち、その番が来る前に離れましょう。
    dice: [d4, d4, d4, d6, d6, d6, d6, d6, d8, d8, d10]
    options: {field: tea-tray, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Mossop, ja: モソップ}
        picture: face-mossop
        style: dawdling
        dice: [d6, d6, d6, d8, d8, d10, d12, d12, d20, d20]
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
    stars: {two: 10, three: 11}
  old-stones:
    name: {en: Old Stones, ja: 苔むす石}
    teaches: {en: The doubled die, ja: 出目2倍の駒}
    advice:
      en: "Your white die is doubled: it hits twice as hard, and waits no longer. Keep it in the thick of things."
      ja: 白い駒は出目2倍。待ち時間そのままで威力が2倍。戦いの中心に置きましょう。
    dice: [d6 doubled, d4, d6, d6, d6, d6, d8, d8, d10, d12]
    options: {field: moss-garden, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Tansy, ja: タンジー}
        picture: face-tansy
        style: flitting
        dice: [d4, d4, d4, d4, d6, d6, d6, d6, d8, d8]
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
    stars: {two: 9, three: 10}
  the-pass:
    name: {en: Hold the Pass, ja: 峠の守り}
    teaches: {en: The counterattack, ja: 反撃}
    advice:
      en: Let him come through the gap. A die also strikes whatever it touched before its tip, even as it leaves.
      ja: 峠を越えて来るのを待ちましょう。駒は離れるときも、接していた敵を打ちます。
    dice: [d4, d4, d6, d6, d6, d6, d6, d8, d8, d10]
    options: {field: book-pass, beat_limit: 50}
    opponents:
      - name: {en: Brannoc, ja: ブラノック}
        picture: face-brannoc
        style: berserk
        dice: [d4, d4, d6, d6, d6, d6, d8, d8, d10, d12]
    lines:
      greeting:
        en: One gap, ten dice and no plan. It has never failed me yet!
        ja: 峠は一つ、駒は十、策はなし。これで負けたことはない！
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
    stars: {two: 9, three: 10}
  the-rabble:
    name: {en: The Rabble, ja: 烏合の衆}
    teaches: {en: Outnumbered, ja: 多勢に無勢}
    advice:
      en: A side falls below four fifths of its rival's dice. You can spare only one, so strike first.
      ja: 相手の5分の4を下回ると敗退です。余裕は1個だけ。先に打ちましょう。
    dice: [d4, d4, d4, d6, d6, d6, d6, d6, d8, d8, d8]
    options: {field: writing-desk, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Grub, ja: グラブ}
        picture: face-grub
        style: greedy
        dice: [d6, d8, d8, d10, d10, d12, d12, d12, d20, d20, d20, d20]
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
    stars: {two: 9, three: 10}
  plush-giant:
    name: {en: The Plush Giant, ja: ぬいぐるみの巨人}
    teaches: {en: Encirclement, ja: 包囲}
    advice:
      en: A die with no way to tip is lost at once, if an enemy touches it. The giant needs a lot of room.
      ja: 敵に接したまま動けなくなった駒は、すぐに除かれます。巨人には広い場所が必要です。
    dice: [d4, d4, d6, d6, d6, d6, d6, d8, d8, d10]
    options: {field: dice-box, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Odile, ja: オディール}
        picture: face-odile
        style: steadfast
        dice: [d6 plush, d4, d6, d6, d6, d6, d8, d8, d10, d12]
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
    stars: {two: 9, three: 10}
  brass-cannon:
    name: {en: The Brass Cannon, ja: 真鍮の大砲}
    teaches: {en: Brass dice, ja: 真鍮賽子}
    advice:
      en: A brass die with no other way shoves whole rows aside. Send yours into the crowd.
      ja: 真鍮賽子は、行き場がなければ列ごと押しのけます。混戦へ送り込みましょう。
    dice: [d6 brass, d6 brass, d4, d4, d4, d6, d6, d6, d6, d8, d8, d10]
    options: {field: writing-desk, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Isaura, ja: イザウラ}
        picture: face-isaura
        style: raiding
        dice: [d4, d4, d6, d6, d6, d6, d8, d8, d8, d10, d12, d12]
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
    stars: {two: 10, three: 12}
  three-corners:
    name: {en: Three Corners, ja: 三つ巴}
    teaches: {en: Three sides, ja: 三つの陣営}
    advice:
      en: Only the smallest side is near to falling. Let the other two fight, and mind the loser's immortal die.
      ja: 敗退に近いのは最少の陣営だけ。二人を戦わせ、敗れた側に残る不死の駒に注意しましょう。
    dice: [d4, d4, d6, d6, d6, d6, d6, d8, d8]
    options: {field: corner-shelf, scatter: mixed, beat_limit: 40}
    opponents:
      - name: {en: Yukine, ja: ユキネ}
        picture: face-yukine
        style: hunting
        dice: [d4, d6, d6, d6, d8, d8, d10, d12]
      - name: {en: Brannoc, ja: ブラノック}
        picture: face-brannoc
        style: berserk
        dice: [d4, d6, d6, d6, d8, d8, d10, d12]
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
    stars: {two: 8, three: 9}
  wandering-blanks:
    name: {en: The Wandering Blanks, ja: さまよう無地}
    teaches: {en: The coin, ja: 硬貨}
    advice:
      en: The coin shows only 1 or 2, so it strikes again and again. Shelter it behind the drifting blanks.
      ja: 硬貨の出目は1か2なので、何度も続けて打てます。漂う無地賽子を盾にしましょう。
    dice: [d2, d4, d6, d6, d6, d6, d8, d8, d10, d12]
    options: {field: tea-tray, scatter: mixed, beat_limit: 40, obstacles: [d6 blank, d8 blank, d12 blank]}
    opponents:
      - name: {en: Quillon, ja: クイロン}
        picture: face-quillon
        style: bookish
        dice: [d4, d4, d4, d6, d6, d6, d6, d8, d8, d10]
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
    stars: {two: 9, three: 10}
  fox-in-the-moss:
    name: {en: Fox in the Moss, ja: 苔庭の狐}
    teaches: {en: Pressure, ja: 圧力}
    advice:
      en: Every attack adds pressure until the defender tips. His fraction dice pile it on, but one blow breaks them.
      ja: 攻撃のたび、相手が動くまで圧力が溜まります。分数賽子は手数で押しますが、一撃で壊れます。
    dice: [d4, d4, d4, d4, d6, d6, d6, d6, d6, d8, d8, d10]
    options: {field: moss-garden, scatter: mixed, beat_limit: 30}
    opponents:
      - name: {en: Fennick, ja: フェニック}
        picture: face-fennick
        style: lurking
        dice: [d6 fraction, d6 fraction, d6, d6, d8, d8, d10, d12, d12, d20]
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
    stars: {two: 11, three: 12}
  last-grain:
    name: {en: The Last Grain, ja: 最後の砂粒}
    teaches: {en: The beat limit, ja: 回数制限}
    advice:
      en: After beat 16 the side with most dice wins, and he starts one ahead. Attack now.
      ja: 16回が過ぎると駒の多い側の勝ち。相手は1個多く始めます。すぐに攻めましょう。
    dice: [d6 doubled, d4, d4, d4, d6, d6, d6, d6, d6, d8, d8]
    options: {field: dice-box, scatter: mixed, beat_limit: 16}
    opponents:
      - name: {en: Hakim, ja: ハキム}
        picture: face-hakim
        style: patient
        dice: [d4, d6, d6, d6, d6, d8, d8, d8, d10, d10, d12, d12]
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
    stars: {two: 10, three: 11}
  the-summit:
    name: {en: The Summit, ja: 頂の一戦}
    teaches: {en: Reading ahead, ja: 先を読む}
    advice:
      en: Before each tip, ask who is due next and what they can reach. Enemy reach (R) shows it.
      ja: 動かす前に、次は誰の番で、どこまで届くかを考えましょう。Rキーで敵の間合いが見えます。
    dice: [d6 doubled, d4, d4, d6, d6, d6, d6, d8, d8, d12]
    options: {field: tea-tray, scatter: mixed, beat_limit: 30}
    opponents:
      - name: {en: Sorrel, ja: ソレル}
        picture: face-sorrel
        style: far-sighted
        dice: [d4, d4, d6, d6, d6, d6, d6, d8, d8, d12]
    lines:
      greeting:
        en: Eleven friends have told me about you. Take the doubled die; you will need it.
        ja: 十一人の友から噂は聞いています。出目2倍をお持ちなさい。要るはずです。
      taking:
        en: I saw that four beats ago.
        ja: 四回前から見えていました。
      losing:
        en: Good. I had hoped you would find that.
        ja: 見事。気づくと思っていました。
      beaten:
        en: The seat by the window is yours. Shall I pour?
        ja: 窓辺の席はあなたのもの。お茶をお注ぎしましょう。
      unbeaten:
        en: Closer than you think. The kettle stays on.
        ja: あと一歩でした。湯は沸かしておきます。
    stars: {two: 9, three: 10}
