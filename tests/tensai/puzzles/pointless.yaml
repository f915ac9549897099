format: 1

# Puzzles that were once shipped. Each is proved, and has no point.
puzzles:
  old-brass-1:
    goal: remove
    best: tip a1 4
    die: b2
    tips: 1
    theme: brass
    lead: theirs
    table: 185
    encircle: at-once
    mine:
      - d6 brass showing 2 at 50.27 10.44 turned 147.6 due 1
      - d6 showing 5 at 37.15 27.93 turned 255.3 due 4
      - d6 brass showing 6 at 4.31 16.13 turned 176.8 due 4
      - d12 showing 12 at -56.02 -19.93 turned 289.2 due 7 pressure 6
      - d8 showing 6 at 45.19 67.63 turned 139.7 due 5
    theirs:
      - d20 showing 17 at 71.63 9.77 turned 320.1 due 12 pressure 2
      - d4 brass showing 3 at 37.49 -4.26 turned 247.9 due 2
      - d8 showing 7 at 14.17 -2 turned 60.4 due 2 pressure 8
      - d20 showing 17 at 34.17 -61.44 turned 358.7 due 12
      - d8 showing 7 at -70.02 11.46 turned 256.9 due 6
  old-timing-6:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 4
    theme: timing
    lead: theirs
    table: 210
    encircle: at-once
    mine:
      - d4 showing 3 at -45.78 -6 turned 211.7 due 1
      - d6 showing 1 at -89.6 3.32 turned 88.6 due 2
      - d20 showing 15 at 62.62 -53.22 turned 110.6 due 15
      - d8 showing 8 at 3.38 50.36 turned 184.7 due 8
      - d8 showing 8 at 53.5 -24.36 turned 26.6 due 7
    theirs:
      - d4 showing 4 at -38.05 18.02 turned 115.6 due 3
      - d12 showing 9 at -63.18 13.77 turned 321.9 due 7
      - d20 showing 19 at 36.09 -7.48 turned 201.7 due 15
      - d20 showing 15 at 3.58 71.93 turned 328.6 due 11 pressure 8
      - d8 showing 6 at -66.91 -65.18 turned 228.9 due 6
  old-blank-2:
    goal: remove
    best: tip a1 3
    die: b1
    tips: 1
    theme: blank
    table: 210
    encircle: at-once
    mine:
      - d6 showing 1 at 49.89 -55.05 turned 93.7 due 1
      - d4 showing 1 at 55.13 -16.16 turned 61.5 due 1
      - d20 showing 16 at 4.11 37.6 turned 209.5 due 13
      - d12 showing 9 at -19.55 -22.3 turned 124.7 due 9
      - d20 showing 9 at -47.72 71.92 turned 265.4 due 6
    theirs:
      - d6 showing 6 at 42.4 -73.94 turned 320.2 due 1 pressure 4
      - d20 showing 17 at 72.11 -43.09 turned 264.3 due 10
      - d8 showing 5 at -66.93 -58.22 turned 39.1 due 4
      - d6 showing 5 at -73.57 -34.05 turned 266.3 due 2
      - d20 showing 5 at -68.93 29.5 turned 106.9 due 2
    blanks:
      - d6 blank showing 6 at 35.31 -34.29 turned 337.4
  old-brass-4:
    goal: survive
    best: tip a1 4
    die: a1
    until: 3
    theme: brass
    lead: theirs
    table: 185
    encircle: at-once
    mine:
      - d4 brass showing 1 at 42.05 -66.79 turned 76.1 due 1
      - d20 showing 14 at 22.8 -75.22 turned 204.7 due 7 pressure 4
      - d6 showing 4 at 42.53 -42.96 turned 134.2 due 5
      - d20 showing 15 at 70.65 -2.16 turned 135 due 15
      - d12 showing 11 at 37.08 -9.71 turned 346.2 due 12
    theirs:
      - d4 brass showing 4 at 21.4 -53 turned 88.6 due 3
      - d6 brass showing 3 at 0.72 -55.87 turned 124.7 due 4
      - d6 showing 4 at -10.01 -74 turned 50.4 due 2
      - d20 showing 10 at -71.74 -4.57 turned 29.1 due 8
      - d8 showing 7 at 35.73 35.43 turned 16.3 due 7
