format: 1
fields:
  pub-table:
    name: Pub Table
    about: Two pints and a beer mat.
    corners: [[0, 0], [340, 0], [340, 220], [0, 220]]
    cloth: teal
    things:
      - {look: mug, across: 70, at: [100, 150]}
      - {look: mug, across: 70, at: [250, 70]}
      - {look: book, corners: [[0, 0], [40, 0], [40, 40], [0, 40]], at: [150, 30], turn: 20}
scenarios:
  last-orders:
    name: Last Orders
    teaches: Using cover
    advice: Hide behind the pints.
    dice: [d4, d6, d6, d8, d8, d10]
    options: {field: pub-table, beat_limit: 30}
    opponents:
      - {name: Landlord, style: steadfast, dice: [d6, d6, d6, d6, d12, d20]}
    lines: {greeting: Time please!, beaten: One more then.}
    stars: {two: 4, three: 5}
puzzles:
  low-blow:
    name: A Low Blow
    goal: fall
    tips: 1
    best: tip a1 1
    mine: [d6 showing 3 at 0 0 due 1, d8 showing 7 at -40 -30 turned 20 due 6]
    theirs: [d6 showing 6 at 16.5 16.5 due 4 pressure 5, d12 showing 9 at 50 -40 due 8]
  lower-blow:
    goal: fall
    tips: 1
    best: tip a1 1
    mine: [d6 showing 3 at 0 0 due 1, d8 showing 7 at -40 -30 turned 20 due 7]
    theirs: [d6 showing 6 at 16.5 16.5 due 4 pressure 5, d12 showing 9 at 50 -40 due 8]
dungeons:
  beer-cellar:
    name: The Beer Cellar
    story: Something has been at the barrels.
    sheet: old-keep
    bosses: {minotaur: b3, giant: c4, hydra: d7}
    medals: {bronze: -90, silver: 90, gold: 110}
  back-room:
    name: The Back Room Behind the Bar
    sheet: silver-mine
    bosses: {minotaur: b3, giant: c4, hydra: d6}
