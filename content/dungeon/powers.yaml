format: 1
powers:
  smith:
    name: {en: Smith, ja: 鍛冶師}
    glory: -3
    effect: {once: {half: 2}}
  veteran:
    name: {en: Veteran, ja: 古参兵}
    glory: -3
    effect: {once: {level: 2}}
  healer:
    name: {en: Healer, ja: 癒し手}
    glory: 2
    effect: {once: {potion: 2}}
  assassin:
    name: {en: Assassin, ja: 暗殺者}
    effect: {once: {slay: 2}}
  prospector:
    name: {en: Prospector, ja: 山師}
    effect: {once: {take: 1}}
  psion:
    name: {en: Psion, ja: 念術師}
    glory: 2
    effect: {always: {wrong_colours: 1}}
  seer:
    name: {en: Seer, ja: 予言者}
    glory: 2
    effect: {always: {skulls_ignored: 1}}
  scout:
    name: {en: Scout, ja: 斥候}
    glory: -2
    effect: {always: {trap_proof: true}}
  barbarian:
    name: {en: Barbarian, ja: 蛮族}
    effect: {always: {boss_proof: true}}
  berserker:
    name: {en: Berserker, ja: 狂戦士}
    glory: -2
    effect: {always: {strength: 2}}
  ranger:
    name: {en: Ranger, ja: 野伏}
    glory: -1
    effect: {triggers: [{when: water, gain: {step: 1}}]}
  merchant:
    name: {en: Merchant, ja: 商人}
    glory: -1
    effect: {triggers: [{when: gem, gain: {potion: 1}}]}
  alchemist:
    name: {en: Alchemist, ja: 錬金術師}
    glory: -1
    effect: {always: {brew: 1}}
  noble:
    name: {en: Noble, ja: 貴族}
    glory: -1
    effect: {triggers: [{when: level, at: 5, gain: {half: 1}}]}
  shaman:
    name: {en: Shaman, ja: 呪術師}
    glory: 3
    effect: {triggers: [{when: minion, every: 3, gain: {potion: 1}}]}
  hunter:
    name: {en: Hunter, ja: 狩人}
    glory: -2
    effect: {triggers: [{when: minion, every: 3, gain: {half: 1}}]}
