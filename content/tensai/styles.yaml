# How the campaign's opponents play. A weight that is left out is that of the bot's level.
format: 1

styles:
  headlong:
    name: {en: Headlong, ja: 猪突猛進}
    about:
      en: Runs at you, and never looks at the beats.
      ja: 出番の順など気にせず、まっすぐ突っ込んできます。
    bot: easy
    weights: {kills: 0.15, approach: 0.2, whim: 0.3}
  dawdling:
    name: {en: Dawdling, ja: のんびり}
    about:
      en: Loves high faces, and then has to sit on them.
      ja: 大きな出目が大好きで、そのぶん長く動けません。
    bot: easy
    weights: {kills: 0.4, waiting: -0.04}
  flitting:
    name: {en: Flitting, ja: ひらひら}
    about:
      en: Keeps to low faces, so moves often and is easily hurt.
      ja: 小さな出目でよく動きますが、打たれ弱い相手です。
    bot: easy
    weights: {kills: 0.6, waiting: 0.08}
  greedy:
    name: {en: Greedy, ja: 欲張り}
    about:
      en: Takes every blow on offer, whatever it costs.
      ja: 後先を考えず、攻撃できれば必ず仕掛けます。
    bot: easy
    weights: {kills: 2, approach: 0.1, whim: 0.08}
  berserk:
    name: {en: Berserk, ja: 荒武者}
    about:
      en: Charges in, and gladly trades a die for a die.
      ja: 突撃し、相打ちもいといません。
    weights: {danger: 0.15, approach: 0.25, patience: 10}
  raiding:
    name: {en: Raiding, ja: 一撃離脱}
    about:
      en: Strikes on quick faces, and is gone before the answer.
      ja: 小さな出目で攻撃し、やり返される前に離れます。
    weights: {danger: 0.9, approach: 0.1, waiting: 0.03}
  lurking:
    name: {en: Lurking, ja: 待ち伏せ}
    about:
      en: Hangs back, and waits for you to step within reach.
      ja: 距離を取り、間合いに入るのを待ちます。
    weights: {danger: 1.3, approach: 0.01, pressing: 12, patience: 40}
  steadfast:
    name: {en: Steadfast, ja: 堅守}
    about:
      en: Advances on high faces, and risks nothing.
      ja: 大きな出目で進み、危険は冒しません。
    weights: {danger: 1.5, waiting: -0.01, daring: 0.3}
  bookish:
    name: {en: By the Book, ja: 定石どおり}
    about:
      en: Weighs every blow against its risk, and never slips.
      ja: 攻撃と危険を必ず見比べ、うっかりがありません。
    weights: {danger: 1, whim: 0.002}
  hunting:
    name: {en: Hunting, ja: 追い込み}
    about:
      en: Goes for whichever side is about to fall.
      ja: 敗退寸前の陣営を狙います。
    weights: {fall: 4, approach: 0.1}
  patient:
    name: {en: Patient, ja: 持久戦}
    about:
      en: Is content to stay ahead until the last beat.
      ja: 優勢なら、最後の回まで逃げ切りを狙います。
    weights: {kills: 0.7, danger: 1.2, approach: 0.005, pressing: 20}
  far-sighted:
    name: {en: Far-Sighted, ja: 千里眼}
    about:
      en: Plays several beats ahead before every tip.
      ja: 1手ごとに、何手も先まで読みます。
    bot: expert
