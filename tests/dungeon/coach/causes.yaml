# Turns whose cause is easy to get wrong. Each follows the `moves` of its `game`.
- says: enters only one new room, when it could enter 4. It passes up gem F
  not: Cloak
  played: 1 move, go f7, stop, 4 craft armour, 0 brew
  better: 1 craft cauldron, 0 move, go d7, go c7, go b7, 4 move, go a7, craft cloak, go a6
  cost: 17.0
  samples: 2
  game:
    format: 1
    game: dungeon
    seed: 86421
    dungeon: low-tide
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Easy 2, bot: easy}
  moves: missions traps-5 potions-8 corners-2, deal boss-glory elite smith alchemist, keep boss-glory smith, craft
    crown, craft cauldron, end, deal columns rim healer shaman, keep rim healer, end, roll 9 9 x 6 x 5, 9 move,
    go e1, craft cauldron, go f1, level warrior, 6 level wizard, 5 move, go f2, go f3, end, 9 move, go b1, craft
    amulet, go c1, level warrior, 5 move, go c2, level wizard, stop, 6 level wizard, end, roll x 3 2 5 8 x, 3 craft
    crown, 2 move, go e3, go e2, 5 move, go e3, go f3, end, 5 craft sword, 3 brew, level wizard, 2 move, go b2,
    craft sword, go a2, end, roll 3 4 4 8 0 x, 3 brew, craft sword, 4 move, go f4, go f5, craft sword, 8 move, go
    f6, level wizard, go e6, end, 0 move, go a3, go f2, go f3, 3 move, go e3, go f3, 4 move, go f2, go e2, end,
    craft cloak, end, roll 1 x 1 6 7 8, 1 level warrior, 6 move, go d6, go d7, 7 move, go c7, craft amulet, go d7,
    end, 1 move, go f2, go f3, 6 craft staff, 7 craft amulet, end, roll 4 4 3 7 0 5, 3 craft amulet, 0 move, go
    c7, go c6, level warrior, go c5, 4 move, go b4, go b3, end, 5 level warrior, 0 move, go e3, go d3, craft staff,
    slay e7, slay d4, go d4, 3 level cleric, end, roll 3 4 2 7 0 0, 3 move, go b4, go a4, 0 move, go b4, go c4,
    level warrior, go c5, 4 brew, end, 0 move, go c4, level rogue, go c3, go c4, 3 craft crown, 4 move, go b4, go
    b6, craft crown, end, level rogue, end, roll 3 2 4 x 5 5, 4 level rogue, 3 craft book, 2 craft book, level rogue,
    level cleric, end, 3 move, go c6, level rogue, go d6, 2 move, go d7, go e7, craft cauldron, 4 level rogue, end,
    roll 1 4 4 0 x 8, 1 level warrior, 0 move, go c4, go c3, go c2, level cleric, 4 move, go b2, craft armour, go
    b1, craft armour, end
- says: leaves gem G
  not: puts off the Amulet
  played: 0 move, go b3, craft sword, go a3, go f6, 4 move, go f5, go f4, 1 move, go f3, go a7
  better: 0 move, go b3, craft amulet, go b4, craft amulet, go b5, 4 move, go b6, go b7, 1 move, go c7, craft book,
    go c6
  cost: 7.5
  samples: 4
  game:
    format: 1
    game: dungeon
    seed: 86642
    dungeon: locked-court
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Easy 1, bot: easy}
  moves: missions health-12 traps-5 all-at-3, deal potions tough-minions assassin prospector, keep potions assassin,
    slay b2, slay b7, end, roll 3 2 4 6 6 x, 3 move, go a1, level wizard, go b1, 2 craft staff, 6 level wizard,
    end, roll 9 1 x 6 7 6, 9 move, go c1, craft staff, slay e6, slay c5, stop, 6 level wizard, 1 brew, end, roll
    2 x 2 6 6 0, 0 move, go c2, level wizard, go b2, go a2, 2 brew, 6 move, go a3, go a2, end, roll 2 3 2 7 0 8,
    0 move, go b2, go c2, go e2, craft cloak, 2 level wizard, 3 brew, craft sword, end, roll 2 9 2 6 6 8, 9 level
    warrior, 8 craft cloak, 2 move, go c2, go b2, end, roll 4 1 9 0 6 7
- says: does not move, when it could enter 5 new rooms
  not: Cloak
  played: 2 level wizard, 1 level warrior, 7 level cleric
  better: 2 move, go a3, go f6, 1 move, go f5, go f4, craft cloak, 8 move, go e4, go d4
  cost: 24.9
  samples: 3
  game:
    format: 1
    game: dungeon
    seed: 86531
    dungeon: locked-court
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Normal 2, bot: normal}
  moves: missions traps-5 minion-levels-3 one-at-6, deal boss-glory hazards psion veteran, keep hazards veteran,
    level rogue, level wizard, end, deal minions items noble smith, keep minions smith, craft amulet, craft armour,
    end, roll 1 2 4 7 7 5, 1 move, go f1, go e1, craft cauldron, 2 craft cauldron, level wizard, 4 move, go d1,
    level wizard, go c2, end, 1 move, go e1, craft book, go d1, level wizard, 2 craft book, level cleric, 4 move,
    go c2, go c1, craft armour, end, roll 4 2 1 7 5 6, 4 move, go b2, go a2, 2 level wizard, 6 level wizard, end,
    7 craft amulet, 4 move, go b1, go a1, level wizard, 2 move, go a2, stop, end, roll 2 3 9 7 x x, 3 craft amulet,
    9 level rogue, 2 move, go a3, go a4, end, 2 brew, level cleric, 3 move, go a3, go a4, 9 level wizard, end, craft
    staff, end, roll x 3 1 6 7 0, 6 craft staff, slay e6, slay a1, 3 level cleric, 7 level cleric, end, 3 level
    cleric, 7 level cleric, 6 level wizard, end, roll x 2 1 8 8 7, 8 level rogue, craft crown, 2 brew, craft crown,
    7 level cleric, end
- says: stays out of the lair of the Giant
  not: 2 steps
  played: 0 move, go d5, go e5, go e6, craft book, 3 move, go e7, stop, 1 brew, level warrior
  better: 0 move, go e4, go e5, go e6, craft book, 3 level cleric, 1 craft book, level rogue
  cost: 9.8
  samples: 10
  game:
    format: 1
    game: dungeon
    seed: 86311
    dungeon: siege
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
  moves: missions one-at-6 minions-6 health-12, deal items corners alchemist hunter, keep items hunter, end, roll
    2 x 1 5 7 6, 2 craft cauldron, 1 move, go b1, go c1, craft cauldron, level wizard, 5 move, go d1, level cleric,
    go e1, craft amulet, end, roll 3 x 3 8 0 6, 3 level cleric, 0 move, go d1, go c2, go e2, craft amulet, 8 move,
    go c2, go b2, end, roll 1 x 4 7 7 7, 1 move, go c2, go d3, 7 move, go c3, go b3, craft armour, 4 level rogue,
    end, roll 3 4 x 6 x 5, 3 move, go b4, craft cloak, craft armour, go b5, 4 move, go c5, craft cloak, go d5, level
    warrior, 6 move, go d4, stop, end, roll 3 1 3 0 7 0
- says: 17 damage on a health of 14 after the Dragon, rather than 16 on 17
  not: ability
  played: 0 move, go d7, go d6, go d5, level cleric, 4 craft cloak, 1 move, go d4, go c4
  better: 0 move, go f7, craft book, go a6, craft book, level cleric, go a7, level wizard, 1 level warrior, 6 level
    wizard
  cost: 14.0
  samples: 2
  game:
    format: 1
    game: dungeon
    seed: 86312
    dungeon: silver-seam
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
  moves: missions health-12 one-at-6 full-column, deal minions columns healer shaman, keep minions shaman, end,
    roll x 1 4 8 x 0, 1 move, go d1, go e1, level warrior, 8 level rogue, 4 craft cauldron, end, roll 4 x 3 5 7
    5, 7 level cleric, 4 move, go d1, go d2, 3 craft cauldron, level wizard, end, roll 3 3 x 6 6 6, 3 move, go d3,
    go e4, craft amulet, 6 move, go f4, go a2, 3 move, go b2, go c2, craft amulet, end, roll x 1 1 0 0 7, 1 level
    warrior, 0 move, go c3, go c4, go d4, craft crown, craft crown, 7 move, go d3, go e2, end, roll 3 1 2 5 6 8,
    8 level rogue, 1 level warrior, 3 brew, end, roll 2 9 1 6 7 x, 9 level rogue, 2 move, go d3, go d4, 1 move,
    go c4, go c5, end, roll 1 3 1 x x 8, 1 move, go c6, go c7, level wizard, 3 move, go d7, go d6, 8 move, go e6,
    go e7, end, roll 1 4 4 6 6 0
- says: minion
  not: leads to a fight
  played: 4 move, go b4, go b3, level wizard, 9 move, go c3, go d3, craft crown, 7 move, go e3, go e2
  better: 4 move, go d5, go d4, 9 move, go c4, level wizard, go b4, 7 move, go b3, level wizard, go b2, craft book
  cost: 4.8
  samples: 10
  game:
    format: 1
    game: dungeon
    seed: 86534
    dungeon: island-shrine
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Normal 2, bot: normal}
  moves: missions full-column corners-2 items-4, deal weak-minions items healer psion, keep weak-minions healer,
    end, deal columns hazards berserker alchemist, keep hazards berserker, end, roll 2 1 4 5 0 8, 0 move, go d1,
    go c1, level cleric, go c2, level cleric, 2 move, go d2, go d1, 1 move, go e1, craft armour, go f1, level cleric,
    end, 0 move, go c1, level wizard, go c2, level wizard, go d2, 2 brew, 1 craft cauldron, end, roll 9 x 1 5 5
    7, 1 craft armour, 5 move, go f2, go f3, craft amulet, 9 craft cloak, end, 9 move, go d1, go e1, craft amulet,
    1 move, go f1, level cleric, stop, 5 move, go f2, go f3, craft staff, end, roll 4 1 9 5 x 8, 8 craft cloak,
    9 level cleric, 4 level rogue, end, 9 level rogue, 1 level warrior, 4 craft cauldron, end, roll 2 2 4 0 0 6,
    2 craft cauldron, 0 move, go f4, go f5, craft amulet, go f6, level rogue, 4 move, go f7, go e7, end, 0 move,
    go f4, go e4, craft amulet, go e3, 2 move, go d3, craft staff, slay b3, slay b1, go d4, 4 move, go d5, go c5,
    end, roll 9 x 9 x 8 8, 9 craft cauldron, 8 move, go d7, go c7, craft crown, 9 move, go c6, level rogue, go c5,
    end, 9 move, go c6, level rogue, go c7, 8 level rogue, level rogue, 9 move, go b7, go c7, end, roll 4 4 9 7
    8 5
- says: puts off the Cloak, without which gem F is 6 steps away rather than 2
  not: ends at
  played: 4 move, go c2, go b2, 5 move, go a2, go a3, 6 move, go a4, go a3
  better: 4 craft cloak, 5 move, go c2, go c1, craft cloak, 6 move, go c2, go b2
  cost: 8.6
  samples: 10
  game:
    format: 1
    game: dungeon
    seed: 95710
    dungeon: locked-court
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Normal 2, bot: normal}
    - {name: Normal 3, bot: normal}
    - {name: Normal 4, bot: normal}
    - {name: Normal 5, bot: normal}
    - {name: Normal 6, bot: normal}
    - {name: Normal 7, bot: normal}
    - {name: Normal 8, bot: normal}
  moves: missions rooms-15 full-column three-at-4, deal columns items prospector assassin, keep columns prospector,
    take c5, end, deal hazards weak-minions merchant barbarian, keep weak-minions merchant, end, deal gems rows
    veteran ranger, keep gems veteran, level warrior, level wizard, end, deal health boss-glory smith berserker,
    keep health smith, craft cauldron, craft armour, end, deal tough-minions potions scout healer, keep potions
    healer, end, deal rooms rim psion hunter, keep rim hunter, end, deal corners deadly-minions alchemist shaman,
    keep deadly-minions shaman, end, deal minions elite seer noble, keep minions seer, end, roll 3 4 9 x 8 x, 9
    level wizard, 8 level rogue, 3 move, go e1, craft armour, go d1, level wizard, end, 9 level cleric, 3 move,
    go a1, level cleric, go b1, 4 move, go c1, craft cauldron, go c2, end, 3 move, go d1, level wizard, go c2, 4
    move, go b2, go a2, 9 level wizard, end, 3 move, go e1, craft armour, go d1, level wizard, 9 level wizard, 8
    level rogue, end, 3 level cleric, 4 move, go e1, craft amulet, go d1, level wizard, 9 level rogue, end, 4 move,
    go b1, go a1, level wizard, 9 level warrior, 3 level cleric, end, 9 level warrior, 3 move, go b1, go c1, craft
    cauldron, 4 craft cauldron, level cleric, end, 9 level wizard, 3 move, go a1, level cleric, go b1, 4 craft cauldron,
    end, roll 1 9 4 6 5 8, 9 level wizard, 1 move, go c2, go e2, craft armour, 4 level rogue, end, 1 craft cauldron,
    level rogue, 9 move, go e2, craft armour, go c2, 4 move, go b2, go a2, end, 9 level cleric, 1 brew, level rogue,
    6 level wizard, end, 9 level cleric, 1 level warrior, 6 level wizard, end, 9 level rogue, 1 move, go c2, go
    b2, level warrior, 6 level wizard, end, 1 move, go b1, go c1, craft cauldron, 9 move, go c2, go e2, craft sword,
    4 move, go c2, go b2, craft sword, end, 6 level wizard, 1 move, go c2, go d1, level rogue, 9 craft amulet, end,
    9 level wizard, 1 level warrior, 4 craft cauldron, level rogue, end, roll 4 x 4 5 6 5
- says: stops short of potion 12, which earns a gem
  not: within reach
  played: 4 craft crown, 3 move, go c5, stop, 7 move, go c6, go d6
  better: 4 brew, 0 move, go c5, go c6, go d6, 3 level cleric
  cost: 11.0
  samples: 2
  game:
    format: 1
    game: dungeon
    seed: 731301
    dungeon: open-gate
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Normal 2, bot: normal}
  moves: missions minion-levels-3 full-row gems-4, deal items corners smith prospector, keep items prospector, take
    a7, end, deal deadly-minions tough-minions veteran berserker, keep deadly-minions veteran, level warrior, level
    wizard, end, roll 1 2 2 8 x 5, 1 move, go a1, level warrior, go b1, craft cauldron, 2 move, go c1, go d1, 8
    craft cauldron, level cleric, end, 1 level warrior, 2 move, go a1, level warrior, go b1, craft cauldron, 8 craft
    cauldron, end, roll 3 3 2 6 5 0, 0 move, go d2, craft armour, go e2, craft book, go e3, level warrior, 3 move,
    go d3, go d5, 2 brew, craft book, level warrior, end, 0 move, go c1, level rogue, go c2, go c1, 3 move, go d1,
    go d2, craft amulet, 2 move, go e2, go e3, level warrior, end, roll 9 3 4 5 x 7, 9 move, go e5, go e4, 3 move,
    go d3, go d2, 4 move, go c2, go b2, craft cloak, end, 9 move, go e4, craft amulet, stop, 4 craft cloak, 7 level
    cleric, end, level wizard, end, roll 2 x 3 5 x 6, 3 level cleric, 2 craft staff, 6 craft staff, slay f1, slay
    a3, end, 2 move, go d3, go c4, 3 move, go b4, level rogue, go a4, 5 move, go a3, go a4, end, roll x 4 3 8 x
    6, 4 craft armour, 3 craft amulet, 8 craft cloak, end, 4 level rogue, 3 move, go b4, go c4, 6 level wizard,
    end, roll 1 x 9 5 7 6, 9 craft amulet, 1 move, go b3, go b4, level wizard, 5 move, go b5, craft sword, go b6,
    end, 1 move, go c5, stop, 9 level cleric, 5 move, go c6, craft book, go b6, level warrior, end, roll 3 9 x 0
    5 x, 0 move, go c6, go c7, level rogue, go d7, craft sword, 3 move, go e7, level warrior, go e6, level wizard,
    9 level rogue, end, 0 move, go c6, go c7, level wizard, go d7, craft book, level cleric, 3 move, go e7, go e6,
    level wizard, 9 move, go e5, go d5, end, roll 4 4 3 0 0 7, 4 level rogue, 0 move, go d6, go c6, go b6, 3 brew,
    end
- says: With Cleric level 4 your strength is 18, which forces the fight
  not: puts off
  played: 9 level cleric, 2 level wizard, 4 move, go c3, go c2, craft crown
  better: 9 level wizard, 2 move, go b2, go c2, craft crown, 4 move, go c1, craft crown, go b1
  cost: 12.0
  samples: 2
  game:
    format: 1
    game: dungeon
    seed: 731203
    dungeon: silver-seam
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Easy 2, bot: easy}
  moves: missions lairs-3 rooms-15 minion-levels-3, deal corners elite prospector ranger, keep corners prospector,
    take d7, end, deal gems minions shaman scout, keep minions shaman, end, roll 3 2 9 5 0 8, 9 level warrior, 0
    move, go a1, level rogue, go b1, go b2, 3 move, go c2, craft book, go c3, craft book, level rogue, end, 0 move,
    go d1, go d2, go e2, 3 move, go d3, go e4, level rogue, craft cauldron, 9 level cleric, end, roll 3 x 2 8 8
    7, 2 level wizard, 3 move, go c4, go b4, level rogue, 8 brew, level warrior, end, 3 move, go d4, craft cauldron,
    craft armour, go d5, level rogue, 2 move, go e5, go e6, 8 level rogue, end, roll 4 4 4 8 x 6, 4 level rogue,
    8 craft cauldron, 6 craft crown, end, 4 craft armour, 6 move, go d6, go d7, 8 level rogue, end, roll 3 4 2 7
    8 5, 3 craft cauldron, craft crown, 7 level cleric, 4 move, go c4, go c5, end, 4 craft cloak, 7 level cleric,
    2 craft staff, end, roll 3 x 4 6 8 x, 3 move, go c6, go c7, 4 level rogue, 6 move, go b7, go a7, level wizard,
    end, 3 move, go e7, go f7, craft staff, slay c4, slay e1, 4 move, go a6, craft cloak, go b6, 6 move, go b7,
    go c7, level wizard, end, roll 9 3 x 8 0 7, 0 move, go a6, craft armour, go f7, craft armour, go e7, 9 move,
    go e6, stop, 3 brew, level cleric, end, 0 move, go b7, go b6, go b5, 9 move, go b4, level warrior, go b5, 3
    move, go c5, go c4, end, level warrior, end, roll x 2 3 5 5 5, 3 move, go d6, go d7, 2 craft staff, 5 craft
    sword, end, 2 craft book, 3 craft book, level warrior, 5 move, go c3, go b3, end, roll 9 2 4 8 x 8, 9 craft
    cloak, 2 craft staff, slay b5, slay d2, 4 craft cloak, end
- says: You miss the lair of the Golem
  not: your strength against
  played: 0 move, go a4, go a5, go b5, craft staff, 1 move, go b4, level cleric, go a4, 6 craft staff, slay c7,
    slay e1
  better: 3 craft amulet, 0 move, go a4, go b4, level rogue, go c4, craft amulet, 1 craft cauldron
  cost: 21.5
  samples: 3
  game:
    format: 1
    game: dungeon
    seed: 731403
    dungeon: cave-in
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Easy 1, bot: easy}
  moves: missions minion-levels-3 potions-8 one-at-6, deal weak-minions boss-glory alchemist veteran, keep weak-minions
    veteran, level warrior, level wizard, end, roll 9 3 x 6 x 6, 9 move, go d1, go d2, 3 move, go e2, go f2, 6 brew,
    level rogue, end, roll 1 3 1 6 7 0
- says: 4 damage rather than 1
  not: d3 has 2
  played: 3 craft armour, 1 move, go b1, level warrior, go c2, 8 move, go c3, go d3, level cleric, craft crown
  better: 3 move, go d1, level cleric, go e1, level cleric, 1 move, go e2, craft amulet, go c2, 8 move, go
    c3, go d3, craft amulet
  cost: 11
  samples: 10
  game:
    format: 1
    game: dungeon
    seed: 652201
    dungeon: long-banquet
    options: {missions: true, distinct_faces: true, real_dice: false}
    players:
    - {name: Normal 1, bot: normal}
    - {name: Easy 2, bot: easy}
  moves: missions items-4 health-12 potions-8, deal columns gems smith seer, keep gems smith, craft armour,
    craft cauldron, end, deal health elite ranger merchant, keep health merchant, end, roll 1 4 4 8 8 6, 1
    move, go b1, level wizard, go c1, craft armour, 4 move, go c2, go e2, craft cauldron, level cleric, 8 move,
    go e1, level cleric, go d1, end, 4 move, go a1, go a2, 8 move, go c2, go c1, craft sword, 1 craft sword,
    end, roll 3 x 1 8 x 5, 3 brew, craft cloak, 5 level warrior, 8 level rogue, end
