format: 1
items:
  sword:
    name: {en: Sword, ja: 剣}
    die: warrior
    effect: {always: {strength: 3}}
  staff:
    name: {en: Staff, ja: 杖}
    die: wizard
    glory: -1
    effect: {once: {slay: 2}}
  amulet:
    name: {en: Amulet, ja: 護符}
    die: cleric
    glory: 1
    effect: {always: {cross_water: true}}
  cloak:
    name: {en: Cloak, ja: 外套}
    die: rogue
    effect: {always: {cross_walls: true}}
  crown:
    name: {en: Crown, ja: 王冠}
    glory: 4
  cauldron:
    name: {en: Cauldron, ja: 大釜}
    effect: {once: {potion: 3}}
  armour:
    name: {en: Armour, ja: 鎧}
    glory: 2
    effect: {always: {against_minions: 1}}
  book:
    name: {en: Book, ja: 魔導書}
    glory: 3
    effect: {once: {level: 1}}
