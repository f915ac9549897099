# A pack as format 1 was released. Never edit it.
format: 1
sheets:
  lighthouse:
    size: [5, 4]
    entrances: [b1, d1]
    walls: [a3-b3]            # the two cells that it stands between
    water: [d3-d4]
    halls: [[b3, c3, d3]]
    tunnels: [[a2, e3]]
    rooms:                    # leave out the empty ones
      a1: {minion: {hero: warrior, level: 3}, loot: [level]}
      c1: {trap: true, loot: [potion]}
      e1: {minion: {hero: wizard, level: 3}, loot: [half]}
      a2: {trap: true}
      c2: {loot: [half]}
      d2: {minion: {hero: rogue, level: 4}, gem: A}
      e2: {loot: [potion]}
      a3: {loot: [level]}
      e3: {trap: true}
      b4: {minion: {hero: cleric, level: 4}, gem: B}
      c4: {trap: true}
      d4: {minion: {hero: warrior, level: 5}, gem: C}
dungeons:
  lighthouse:
    name: {en: The Lighthouse, ja: 灯台}
    story: The lamp went out a week ago, and the keeper has not come down.
    sheet: lighthouse
    bosses: {gargoyle: b2, giant: a4, lich: e4}
  spring-tide:
    name: Spring Tide
    sheet: lighthouse
    walls: [b1-b2, c4-d4]
    bosses: {golem: b2, sea-serpent: e4, dragon: a4}
bosses:
  sea-serpent:
    name: Sea Serpent
    season: 2
    weak_to: wizard
    reward: {potion: 1, glory: 1}
    solo_gems: [B]
    picture: hydra
powers:
  wrecker:
    name: Wrecker
    glory: -3
    picture: trap
    effect:
      once: {potion: 1}
      triggers: [{when: trap, every: 2, gain: {half: 1}}]
missions:
  shore-walk:
    name: Shore Walk
    count: {of: rim}
    need: 8
armies:
  phalanx:
    name: Phalanx
    about: A wall of cubes, and one heavy shield.
    dice: [d6, d6, d6, d6, d6 brass, d8 doubled]
    options: {table: 220, obstacles: [d12 blank]}
items:
  crown: {replaces: true, name: Tiara, glory: 3}
