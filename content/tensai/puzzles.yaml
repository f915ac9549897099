format: 1

# Written by `python -m tools.making.puzzles`, in the order of estimated difficulty.
puzzles:
  margin-5b4a:
    goal: fall
    best: tip a1 1
    tips: 1
    theme: margin
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 5 at 31.47 -66.58 turned 178.7 due 1
      - d6 showing 5 at 23.69 -20.4 turned 297.9 due 3
    theirs:
      - d6 showing 6 at 25.15 -85.05 turned 23.3 due 2 pressure 5
      - d6 showing 4 at -10.09 -38.32 turned 269.8 due 3
  margin-2:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 1
    theme: margin
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 4 at 8.1 -53.08 turned 222.1 due 1
      - d8 showing 7 at -4.26 -20.68 turned 209.6 due 7
      - d20 showing 11 at 60.7 -18.08 turned 317.2 due 7
      - d8 showing 6 at 5.96 12.32 turned 5.6 due 6
      - d12 showing 6 at -68.32 -31.21 turned 214.1 due 6
    theirs:
      - d6 showing 6 at -9.55 -46.96 turned 62.4 due 3 pressure 8
      - d6 showing 6 at -47.44 -57.5 turned 82.1 due 2
      - d8 showing 5 at -74.18 35.27 turned 85 due 5
      - d4 showing 4 at -6.57 50.33 turned 160.1 due 4
      - d20 showing 11 at -38.86 74.36 turned 228.9 due 3
  margin-53f5:
    goal: fall
    best: tip a1 5
    tips: 1
    theme: margin
    lead: theirs
    field: tea-tray
    encircle: at-once
    mine:
      - d6 showing 1 at 57.28 86.56 turned 320 due 1
      - d20 showing 4 at -3.72 77.95 turned 326.1 due 3 pressure 1
    theirs:
      - d4 showing 3 at 54.58 67.26 turned 24.9 due 2 pressure 1
      - d20 showing 5 at 24.02 73.28 turned 213.9 due 3
  margin-3:
    goal: remove
    best: tip a1 5
    die: b1
    tips: 1
    theme: margin
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 6 at 45.54 -13.98 turned 151.7 due 1 pressure 3
      - d12 showing 9 at 29.77 -52.93 turned 219.8 due 6
      - d20 showing 16 at -54.04 -22.75 turned 182.4 due 11
      - d8 showing 8 at -4.86 -57.59 turned 183.6 due 6
      - d6 showing 4 at 33.8 31.64 turned 318.2 due 4
    theirs:
      - d4 showing 3 at 57.18 0.08 turned 319.4 due 3
      - d6 showing 5 at 24.46 -11.79 turned 341 due 5
      - d6 showing 6 at 26.13 58.06 turned 155.3 due 6
      - d12 showing 10 at -71.36 -43.27 turned 316.3 due 5 pressure 6
      - d8 showing 5 at -91.95 8.6 turned 222.5 due 5
  counterattack-2:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 1
    theme: counterattack
    field: dice-box
    encircle: at-once
    mine:
      - d4 showing 1 at -13.07 53.41 turned 196.5 due 1
      - d4 showing 3 at 26.61 95.32 turned 232.2 due 2
      - d20 showing 17 at -33.45 -51.17 turned 353.8 due 9 pressure 6
      - d20 showing 13 at 97.12 -37.96 turned 36.9 due 7
      - d6 showing 6 at -2.57 -46.2 turned 192.9 due 5 pressure 2
    theirs:
      - d6 showing 2 at -12.13 67.04 turned 168.8 due 2 pressure 1
      - d20 showing 11 at -36.65 37.94 turned 126.2 due 2
      - d6 showing 6 at -47.35 -69.54 turned 282.3 due 5
      - d8 showing 5 at 6.33 -23.5 turned 136.7 due 4
      - d6 showing 5 at -56.77 -17.55 turned 339.3 due 2
  counterattack-1:
    goal: fall
    best: tip a2 8
    tips: 1
    theme: counterattack
    field: tea-tray
    encircle: at-once
    mine:
      - d4 showing 1 at 81.94 39.46 turned 174.1 due 1
      - d8 showing 2 at 45.56 30.28 turned 247.2 due 1
    theirs:
      - d8 showing 6 at 65.9 33.34 turned 342.9 due 4 pressure 1
      - d20 showing 11 at 89.02 -10.66 turned 292.8 due 2 pressure 9
  margin-1:
    goal: fall
    best: tip a1 2
    tips: 1
    theme: counterattack
    field: dice-box
    encircle: at-once
    mine:
      - d8 showing 8 at 59.83 -67.86 turned 31.3 due 1 pressure 4
      - d8 showing 8 at 16 -85.11 turned 185.6 due 8
    theirs:
      - d4 showing 4 at 49.11 -79.13 turned 293.8 due 3
      - d6 showing 4 at 68.5 -50.2 turned 51.6 due 4
  brass-8d23:
    goal: fall
    best: tip a1 6
    tips: 1
    theme: brass
    table: 185.0
    encircle: at-once
    mine:
      - d6 brass showing 2 at -38.2 69.82 turned 167.7 due 1 pressure 3
      - d6 brass showing 5 at -23.35 47.87 turned 230.3 due 4
    theirs:
      - d6 showing 3 at -47.41 52.11 turned 207 due 3
      - d4 brass showing 4 at 6.74 64.06 turned 272.3 due 4
  pressure-1:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 1
    theme: pressure
    field: dice-box
    encircle: at-once
    mine:
      - d6 showing 2 at -57.19 21.13 turned 274.4 due 1
      - d8 showing 5 at -14.37 25.94 turned 145.8 due 5
      - d12 showing 12 at 28.63 71.98 turned 116.7 due 12
      - d20 showing 13 at 84.61 -40.05 turned 156.5 due 11
      - d8 showing 7 at 3.59 57.52 turned 196.4 due 6
    theirs:
      - d4 showing 4 at -75.01 30.44 turned 291.5 due 2 pressure 2
      - d4 showing 4 at -81.75 51.81 turned 128.9 due 3
      - d20 showing 18 at 118.21 0.15 turned 93.2 due 16
      - d20 showing 11 at 28.32 48.83 turned 211.3 due 9 pressure 12
      - d8 showing 8 at -56.31 63.48 turned 77.1 due 8
  pushing-1:
    goal: encircle
    best: tip a1 1
    die: b1
    tips: 1
    theme: pushing
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 2 at -51.18 -36.07 turned 247.8 due 1
      - d8 showing 6 at -43.15 -70.83 turned 196.8 due 5 pressure 3
      - d6 showing 6 at -17.17 -17.88 turned 85.1 due 5
      - d20 showing 16 at 31.79 -44.16 turned 224.5 due 15
      - d8 showing 7 at 29.8 6.06 turned 274.7 due 7
    theirs:
      - d6 showing 3 at -57.36 -54.43 turned 79.7 due 4
      - d4 showing 3 at -70.35 -15.5 turned 121.6 due 2
      - d4 showing 3 at -36.3 11.16 turned 287.3 due 2
      - d20 showing 12 at 90.25 3.13 turned 268.4 due 13
      - d12 showing 9 at 66.61 45.09 turned 31 due 9
  large-1:
    goal: remove
    best: tip a1 7
    die: b1
    tips: 1
    theme: large
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d8 large showing 1 at -8.61 -62.16 turned 166 due 1
      - d8 showing 7 at -50.04 -54.41 turned 341.8 due 3
      - d20 showing 19 at -75.91 -31.22 turned 273.1 due 15
      - d20 showing 14 at -89.51 13.21 turned 269.1 due 7
      - d6 large showing 6 at 8.89 -4.56 turned 341.5 due 5 pressure 6
    theirs:
      - d6 large showing 4 at 16.28 -84.74 turned 202.9 due 3
      - d12 showing 12 at 18.26 -41.48 turned 244.7 due 5 pressure 8
      - d20 showing 20 at 88.06 -12.53 turned 256.2 due 17 pressure 5
      - d8 large showing 5 at -12.66 21.65 turned 271.7 due 6
      - d8 showing 5 at -19.97 90.52 turned 20.2 due 6
  doubled-1:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 1
    theme: doubled
    table: 210.0
    encircle: at-once
    mine:
      - d6 doubled showing 1 at 15.36 30.22 turned 326.2 due 1
      - d6 showing 3 at 35.22 45.74 turned 244.1 due 3
      - d20 showing 19 at -23.96 -6.34 turned 191.4 due 19
      - d20 showing 17 at -54.87 -45.82 turned 331.2 due 17
      - d8 showing 7 at -67.36 48.19 turned 19.4 due 7
    theirs:
      - d8 showing 5 at 5.04 5.31 turned 227.7 due 5
      - d6 showing 4 at 42.6 -9.61 turned 270.8 due 4
      - d20 showing 14 at 85.06 -13.25 turned 256.7 due 14
      - d12 showing 10 at 70.61 50.26 turned 35.2 due 10
      - d20 showing 8 at 12.37 86.89 turned 229.4 due 8
  blank-220d:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 1
    theme: blank
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 6 at 40.11 -5.38 turned 279.3 due 1
      - d6 showing 5 at 20.3 16.49 turned 49.6 due 1
      - d20 showing 14 at 43.21 -46.86 turned 60.1 due 10
      - d12 showing 8 at -11.11 68.36 turned 107.7 due 6
      - d8 showing 5 at -91.61 1.51 turned 85.4 due 4
    theirs:
      - d12 showing 11 at 21.96 -12.86 turned 151.5 due 2 pressure 6
      - d8 showing 8 at 75.83 28.64 turned 42.5 due 1
      - d6 showing 6 at -66.76 57.73 turned 44.9 due 6
      - d20 showing 12 at 56.79 -67.26 turned 308.7 due 3 pressure 14
      - d20 showing 12 at -40.28 -37.36 turned 165.5 due 3
    blanks:
      - d6 blank showing 4 at 58.03 6.53 turned 127.6
  brass-68dc:
    goal: remove
    best: tip a1 4
    die: b2
    tips: 1
    theme: brass
    table: 185.0
    encircle: at-once
    mine:
      - d4 brass showing 3 at 14.99 -23.67 turned 88 due 1
      - d6 showing 6 at 3.9 -8.09 turned 16.3 due 6
      - d6 brass showing 6 at -12.78 -34.71 turned 16.9 due 5
      - d8 showing 4 at -21.14 17.42 turned 130.8 due 4
      - d4 brass showing 4 at -58.39 58.71 turned 34.8 due 3
    theirs:
      - d20 showing 12 at 33.32 -25.16 turned 311.5 due 2 pressure 4
      - d6 showing 2 at 8.36 -41.87 turned 334.2 due 2
      - d8 showing 6 at 53.12 -13.89 turned 314.9 due 6
      - d20 showing 16 at 24.29 72.27 turned 279.2 due 13
      - d4 brass showing 2 at -43.45 64.12 turned 220.2 due 2
  margin-dafc:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 2
    theme: margin
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 4 at 15.69 -6.9 turned 340.5 due 1
      - d6 showing 2 at 6.01 -31.78 turned 225.3 due 2
      - d12 showing 11 at -35.38 -33.85 turned 47.6 due 10
      - d20 showing 20 at 13.8 -57.98 turned 273.2 due 3
      - d6 showing 3 at -17.75 -48.51 turned 247.2 due 3
    theirs:
      - d6 showing 6 at 0.03 6.21 turned 195.5 due 3 pressure 4
      - d4 showing 4 at 10.29 28.29 turned 49.1 due 4
      - d6 showing 4 at -62.38 41.95 turned 111.9 due 4
      - d20 showing 5 at 38.17 26.45 turned 171.6 due 3
      - d4 showing 4 at -79.31 -18.35 turned 92.7 due 3
  encirclement-2:
    goal: encircle
    best: tip a1 2
    die: b1
    tips: 1
    theme: encirclement
    lead: theirs
    table: 185.0
    encircle: at-once
    mine:
      - d4 showing 3 at -39.66 40.34 turned 320.5 due 1
      - d8 showing 3 at -42.41 18.95 turned 254.4 due 1
      - d20 showing 16 at -31.79 69.47 turned 126.9 due 14
      - d20 showing 17 at 21.52 -17.27 turned 20.8 due 15
      - d8 showing 6 at -12.14 -20.95 turned 17.3 due 4
    theirs:
      - d6 showing 4 at -66.6 37.92 turned 104.8 due 2
      - d4 showing 3 at -66.27 12.17 turned 251 due 4
      - d8 showing 8 at 27.22 33.08 turned 18.5 due 8
      - d20 showing 18 at 74.85 -20.29 turned 316.2 due 16
      - d12 showing 8 at 27.22 -46.2 turned 4.8 due 6
  brass-cf8c:
    goal: remove
    best: tip a1 6
    die: b1
    tips: 1
    theme: brass
    lead: theirs
    table: 185.0
    encircle: at-once
    mine:
      - d6 brass showing 4 at 13.46 67.73 turned 69.2 due 1 pressure 4
      - d20 showing 11 at 44.16 52.31 turned 253 due 5
      - d4 brass showing 3 at -6.35 35.37 turned 11.6 due 1
      - d20 showing 7 at 13.68 23.96 turned 50.9 due 5
      - d8 showing 6 at -58.38 -55.73 turned 120.2 due 4
    theirs:
      - d4 brass showing 4 at -1.07 59.24 turned 186.9 due 2
      - d6 brass showing 4 at -30.75 69.08 turned 114.8 due 3
      - d6 showing 4 at -45.19 54.5 turned 53.6 due 3
      - d20 showing 20 at 42.17 -52.02 turned 75.2 due 11
      - d20 showing 15 at 71.07 31.04 turned 58.4 due 6
  small-1:
    goal: remove
    best: tip a1 5
    die: b1
    tips: 1
    theme: small
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 small showing 1 at -22 -5.38 turned 22.4 due 1
      - d6 showing 3 at 13.31 -27.22 turned 61.7 due 2
      - d20 showing 15 at -93.11 -11.68 turned 279.3 due 12 pressure 5
      - d6 showing 6 at -60.64 -48.52 turned 21.1 due 6
      - d12 showing 8 at 8 -51.63 turned 133.2 due 4
    theirs:
      - d8 showing 4 at -38.79 -7.96 turned 4.8 due 2 pressure 1
      - d6 small showing 4 at -5.88 23.09 turned 343.9 due 3
      - d20 showing 20 at 77.62 32.22 turned 109.5 due 10
      - d20 showing 19 at 49.48 69.78 turned 77 due 9
      - d8 showing 8 at -78.35 19.9 turned 336.7 due 8
  margin-c508:
    goal: remove
    best: tip a1 1
    die: b2
    tips: 2
    theme: margin
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 2 at -8.54 -52.69 turned 336.7 due 1
      - d6 showing 5 at 15.12 -47.93 turned 317.3 due 4
      - d8 showing 8 at -79.29 2.67 turned 255.1 due 6 pressure 2
      - d12 showing 7 at -1.54 -23.57 turned 320.2 due 5
      - d20 showing 12 at 65.21 -54.88 turned 106.2 due 5
    theirs:
      - d4 showing 4 at -26.35 -50.28 turned 230.3 due 4
      - d4 showing 4 at -10.27 -72.91 turned 133.9 due 2 pressure 2
      - d20 showing 20 at -66.78 46.69 turned 82.9 due 8 pressure 8
      - d20 showing 19 at -2.4 23.42 turned 219.6 due 7 pressure 9
      - d8 showing 6 at 90.69 -2.15 turned 134.5 due 6
  plush-2:
    goal: encircle
    best: tip a1 4
    die: b1
    tips: 1
    theme: plush
    table: 290.0
    encircle: at-once
    mine:
      - d6 showing 2 at -5.47 -17.07 turned 29.2 due 1
      - d6 plush showing 6 at 0 -88.42 turned 258.6 due 4
      - d20 showing 19 at 41.75 -23.48 turned 39.6 due 17
      - d12 showing 10 at 28.37 65.53 turned 157.2 due 8 pressure 1
      - d8 showing 7 at 45.74 119.51 turned 92.4 due 5
    theirs:
      - d6 plush showing 5 at -56.55 17.84 turned 50.3 due 3
      - d4 showing 4 at 14.17 27.83 turned 229.7 due 2
      - d12 showing 7 at 35.69 30.89 turned 156.2 due 5
      - d20 showing 20 at -72.26 -79.13 turned 338.2 due 18
      - d20 showing 14 at -107.18 -50 turned 15.7 due 12
  pressure-3:
    goal: fall
    best: tip a1 4
    tips: 2
    theme: pressure
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 2 at 17.84 -19.92 turned 53.3 due 1
      - d6 showing 1 at 47.15 -46.16 turned 356.2 due 1
      - d20 showing 11 at 76.6 12.33 turned 288 due 2
    theirs:
      - d8 showing 8 at 23.35 -35.99 turned 128.4 due 5
      - d6 showing 4 at 45.22 -25.24 turned 88.2 due 1
      - d8 showing 2 at 44.61 14.29 turned 13.2 due 1
  counterattack-7ee2:
    goal: fall
    best: tip a1 1
    tips: 2
    theme: counterattack
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 3 at -11.23 60.7 turned 87.8 due 1
      - d6 showing 5 at 31.1 77.07 turned 287.1 due 5
      - d8 showing 5 at 31.64 20.63 turned 269.6 due 2
    theirs:
      - d6 showing 6 at -10.33 41.97 turned 297.6 due 2 pressure 3
      - d12 showing 12 at 17.27 49.02 turned 55.4 due 6
      - d8 showing 2 at -44.27 50.67 turned 205.4 due 2
  timing-3:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 2
    theme: timing
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 1 at 58.1 -19.7 turned 148.9 due 1
      - d20 showing 9 at 9.54 9.73 turned 277.6 due 9
      - d12 showing 12 at -3.34 63.41 turned 345.6 due 12
      - d20 showing 10 at -39.67 77.69 turned 349.7 due 10
      - d8 showing 7 at 48.3 71.93 turned 191.1 due 7
    theirs:
      - d6 showing 3 at 34.27 -7.44 turned 213.3 due 3
      - d8 showing 5 at 68.64 11.1 turned 150.3 due 5
      - d20 showing 11 at 21.47 -43.84 turned 82.8 due 11
      - d6 showing 6 at -52.88 -26.02 turned 192.1 due 6
      - d8 showing 5 at -61.82 3.95 turned 359.4 due 5
  encirclement-5:
    goal: encircle
    best: tip a1 4
    die: b1
    tips: 1
    theme: encirclement
    lead: theirs
    table: 185.0
    encircle: at-once
    mine:
      - d6 showing 2 at 51.35 -2.64 turned 71.7 due 1
      - d6 showing 2 at 47.43 -21.47 turned 252.7 due 3
      - d6 showing 1 at 40.78 29.05 turned 197.8 due 1
      - d20 showing 13 at -73.87 10.1 turned 188.3 due 11
      - d8 showing 8 at -18.22 -37.7 turned 70.3 due 8
    theirs:
      - d8 showing 5 at 65.85 -24.07 turned 8.7 due 3 pressure 2
      - d20 showing 8 at 79.73 -4.61 turned 256.8 due 6
      - d20 showing 19 at 61.35 37.58 turned 324.1 due 17
      - d12 showing 7 at 63.69 -47.79 turned 148.8 due 5
      - d6 showing 4 at -10.74 69.63 turned 287.3 due 4
  pushing-4:
    goal: remove
    best: tip a1 3
    die: b1
    tips: 2
    theme: pressure
    table: 210.0
    encircle: at-once
    mine:
      - d8 showing 8 at 14.96 56.88 turned 88.5 due 1 pressure 13
      - d6 showing 1 at 38.88 67.69 turned 131.1 due 1
      - d20 showing 19 at -18.44 -38.04 turned 207.7 due 15
      - d20 showing 19 at -20.91 44.89 turned 359 due 12 pressure 3
      - d6 showing 5 at -72.45 18.66 turned 176.1 due 4
    theirs:
      - d8 showing 7 at 30.22 43.83 turned 239.2 due 3
      - d6 showing 6 at 8.53 36.04 turned 17.3 due 4
      - d20 showing 11 at 17.61 -57.38 turned 332.7 due 7 pressure 3
      - d12 showing 11 at -7.5 67.02 turned 177.2 due 4
      - d8 showing 3 at -38.98 54.87 turned 289.7 due 3
  large-ceec:
    goal: fall
    best: tip a1 7
    tips: 2
    theme: large
    field: dice-box
    encircle: at-once
    mine:
      - d8 large showing 1 at -20 -1.05 turned 250.6 due 1
      - d8 showing 6 at -39.45 -40.07 turned 262.5 due 2
      - d6 showing 5 at 20.36 31.32 turned 28.4 due 2
    theirs:
      - d6 showing 6 at 6.42 11.14 turned 255.4 due 3
      - d6 large showing 5 at 14.62 -42.1 turned 314.9 due 4
      - d12 showing 12 at 32.71 52.85 turned 84.7 due 8
  timing-1:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 2
    theme: timing
    lead: theirs
    field: tea-tray
    encircle: at-once
    mine:
      - d6 showing 2 at 70.69 51.97 turned 228.5 due 1
      - d4 showing 4 at 18.56 91.45 turned 17.6 due 4
      - d20 showing 12 at -102.5 33.76 turned 26.9 due 10
      - d12 showing 11 at -43.91 -48.16 turned 94 due 9
      - d8 showing 8 at -74.92 82.19 turned 15.5 due 8
    theirs:
      - d6 showing 5 at 79.3 69.99 turned 175.6 due 3 pressure 2
      - d8 showing 7 at 110.67 32.81 turned 109.4 due 8
      - d20 showing 13 at 68.35 -96.23 turned 179.3 due 12
      - d8 showing 8 at 56.86 -27.56 turned 93.7 due 8
      - d12 showing 7 at -97.38 -33.3 turned 269.9 due 5
  plush-b657:
    goal: encircle
    best: tip a1 6
    die: b1
    tips: 1
    theme: plush
    table: 290.0
    encircle: at-once
    mine:
      - d6 showing 3 at 48.09 38.99 turned 41.5 due 1
      - d20 showing 15 at 68.46 8.45 turned 58.9 due 12
      - d20 showing 18 at 107.08 67.47 turned 101.1 due 15
      - d8 showing 8 at -3.94 123.56 turned 199.6 due 8
      - d12 showing 11 at -81.7 74.03 turned 105.1 due 8
    theirs:
      - d6 plush showing 6 at -9.11 28.87 turned 206 due 3
      - d8 showing 8 at 49.66 84.32 turned 199.2 due 5
      - d20 showing 5 at 55.05 -34.35 turned 107.7 due 2
      - d12 showing 9 at -49.65 -36.7 turned 161.9 due 6
      - d4 showing 4 at 62.52 -88.12 turned 171.1 due 4
  fraction-1:
    goal: remove
    best: tip a1 1/4
    die: b1
    tips: 2
    theme: fraction
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 fraction showing 1/3 at 20.16 -77.38 turned 105.3 due 1
      - d6 showing 2 at -8.57 -52.25 turned 75.3 due 2
      - d8 showing 6 at -46.66 -2.51 turned 327.6 due 6
      - d20 showing 6 at -11.74 -8.21 turned 272.3 due 5
      - d6 showing 6 at 8.67 11.63 turned 263.9 due 5
    theirs:
      - d4 showing 3 at -3.14 -97.05 turned 37.2 due 2 pressure 7/4
      - d20 showing 18 at -31.3 -45.05 turned 7.1 due 17
      - d8 showing 8 at -78.28 30.22 turned 54 due 9
      - d20 showing 9 at 69.86 -7.18 turned 116.9 due 8
      - d8 showing 7 at 64.94 26.18 turned 314.6 due 7
  pushing-2:
    goal: survive
    best: tip a1 6
    die: a1
    until: 2
    theme: pushing
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 5 at -31.2 -3.48 turned 337.8 due 1
      - d8 showing 8 at -56.86 21.03 turned 110.7 due 4
      - d20 showing 14 at -72.3 51.22 turned 311.2 due 10
      - d20 showing 10 at 41.66 -1.63 turned 74.4 due 6
      - d12 showing 6 at 14.38 49.18 turned 58.3 due 4
    theirs:
      - d4 showing 4 at -22.71 11.62 turned 15.4 due 2
      - d6 showing 5 at -59.15 -9.25 turned 191 due 1
      - d12 showing 12 at -11.53 33.52 turned 242.6 due 8
      - d6 showing 6 at -47.23 -51.51 turned 240.6 due 6
      - d20 showing 9 at -42.48 53.4 turned 50.9 due 5
  counterattack-3:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 2
    theme: counterattack
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 4 at 62.19 6.77 turned 192 due 1
      - d4 showing 4 at 44.33 33.66 turned 194.4 due 2
      - d20 showing 19 at -19.05 -73.07 turned 203.9 due 14 pressure 17
      - d20 showing 16 at -86.21 24.87 turned 61.2 due 11
      - d6 showing 4 at 68.82 -45.23 turned 146.9 due 4
    theirs:
      - d20 showing 8 at 60.81 -14.28 turned 156.7 due 3 pressure 4
      - d6 showing 3 at 12.04 5.98 turned 99.6 due 3
      - d20 showing 17 at -29.66 -52.55 turned 176.1 due 13
      - d8 showing 8 at -62.18 43.53 turned 209.4 due 6
      - d4 showing 3 at -25.55 65.85 turned 170.6 due 3
  pushing-5:
    goal: fall
    best: tip a1 5
    tips: 2
    theme: pushing
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 6 at -3.73 76.05 turned 94.9 due 1 pressure 9
      - d4 showing 1 at -5.81 26.5 turned 179.1 due 1
      - d20 showing 19 at -39.79 33.78 turned 186.3 due 8 pressure 10
    theirs:
      - d12 showing 9 at 14.46 56.46 turned 246.3 due 8
      - d20 showing 12 at -44.33 76.67 turned 189.3 due 1
      - d6 showing 4 at -19.23 20.96 turned 271.4 due 4 pressure 1
  pushing-3:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 2
    theme: pushing
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 3 at 36.07 -41.79 turned 269.2 due 1 pressure 4
      - d6 showing 3 at 55.86 -17.69 turned 135.4 due 2
      - d20 showing 18 at -33.82 20.45 turned 283.8 due 16
      - d8 showing 8 at 49.05 39.54 turned 256 due 8
      - d12 showing 7 at -24.2 -15.23 turned 219.9 due 5
    theirs:
      - d6 showing 4 at 53.02 -47.74 turned 2 due 3
      - d6 showing 6 at 38.32 -63.47 turned 228.9 due 4
      - d20 showing 20 at -71.63 57.01 turned 28.9 due 18
      - d12 showing 11 at 2.85 -36.51 turned 101.5 due 9
      - d6 showing 6 at -67.14 -46.16 turned 108.1 due 4
  pushing-5f76:
    goal: remove
    best: tip a1 7
    die: b1
    tips: 2
    theme: pushing
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d8 showing 4 at -61.4 69.23 turned 160.1 due 1
      - d12 showing 2 at -82.94 33.69 turned 175.6 due 1
      - d20 showing 19 at 50.16 -37.22 turned 39.6 due 18
      - d20 showing 17 at -53.82 -67.37 turned 189 due 6 pressure 5
      - d8 showing 7 at -62.65 -29.25 turned 11.8 due 4
    theirs:
      - d20 showing 18 at -59.22 42.68 turned 112 due 9
      - d8 showing 7 at -24.66 83.77 turned 112.6 due 6
      - d8 showing 5 at -68.14 -50.46 turned 302.4 due 5
      - d6 showing 6 at 0.56 34.82 turned 180.6 due 4
      - d12 showing 8 at 25.48 81.79 turned 120.6 due 3
  pressure-2:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 2
    theme: pressure
    lead: theirs
    field: dice-box
    encircle: at-once
    mine:
      - d4 showing 4 at 8.03 9.44 turned 96.4 due 1
      - d6 showing 4 at 25.62 50.98 turned 278.5 due 4
      - d20 showing 15 at 80.27 -71.06 turned 32.2 due 13
      - d8 showing 8 at -39.55 93.42 turned 50.1 due 6
      - d6 showing 5 at 82.11 55.56 turned 144.5 due 5
    theirs:
      - d12 showing 8 at 1.79 -13.22 turned 154.8 due 5
      - d6 showing 3 at 69.1 10.92 turned 66.5 due 3
      - d6 showing 5 at 63.41 -48.48 turned 336.3 due 5
      - d4 showing 4 at -93.65 -5.33 turned 334.7 due 5
      - d20 showing 11 at -53.56 -96.24 turned 320 due 5
  lead-1:
    goal: remove
    best: tip a1 2
    die: b2
    tips: 2
    theme: lead
    field: tea-tray
    encircle: at-once
    mine:
      - d4 showing 1 at -72.72 -44.65 turned 185.7 due 1
      - d6 showing 6 at -28.05 -107.22 turned 56.1 due 5
      - d20 showing 17 at 109.24 -52.52 turned 79.2 due 11
      - d20 showing 13 at 47.11 -54.76 turned 79.2 due 8
      - d8 showing 7 at -89.47 54.96 turned 63.5 due 5
    theirs:
      - d20 showing 14 at -77.49 -24.52 turned 318.1 due 8 pressure 1
      - d6 showing 5 at -93.22 -59.69 turned 113.5 due 3
      - d20 showing 8 at 97.52 9.77 turned 71.6 due 5
      - d6 showing 6 at -84.02 25.89 turned 348.9 due 4
      - d8 showing 8 at -54.11 27.75 turned 263.5 due 4
  lead-2:
    goal: fall
    best: tip a1 1
    tips: 2
    theme: lead
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 4 at -8.22 82.02 turned 280.1 due 1 pressure 3
      - d6 showing 5 at 28.54 86.63 turned 78.1 due 2
      - d6 showing 3 at 12.71 32.58 turned 45.8 due 3
    theirs:
      - d4 showing 3 at -14.4 65.5 turned 23.8 due 2
      - d20 showing 11 at -19.95 31.4 turned 138.6 due 8
      - d6 showing 5 at 22.75 16.87 turned 299.7 due 2 pressure 3
  timing-6ac8:
    goal: fall
    best: tip a1 1
    tips: 2
    theme: timing
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 5 at 1.27 -76.66 turned 174.6 due 1 pressure 6
      - d8 showing 6 at -13.56 -13.82 turned 12.3 due 2
      - d20 showing 17 at 66.82 -60.45 turned 240.7 due 14
    theirs:
      - d6 showing 6 at -8.06 -58.88 turned 78.3 due 4
      - d8 showing 5 at -24.36 -48.04 turned 56.9 due 3
      - d12 showing 10 at -41.02 -19.78 turned 333.1 due 11
  encirclement-1:
    goal: encircle
    best: tip a2 3
    die: b1
    tips: 1
    theme: encirclement
    table: 185.0
    encircle: at-once
    mine:
      - d6 showing 1 at 20.24 45.7 turned 335.2 due 1
      - d6 showing 2 at -10.35 69.69 turned 24.5 due 1
      - d20 showing 17 at 78 12.28 turned 45.9 due 12
      - d12 showing 10 at -44.35 65.89 turned 97.6 due 5 pressure 6
      - d20 showing 9 at 57.2 -49.59 turned 279.4 due 4
    theirs:
      - d8 showing 8 at 39.67 45.12 turned 236.5 due 3 pressure 1
      - d4 showing 4 at 3.88 33.17 turned 304.3 due 2
      - d6 showing 4 at 15.85 21.01 turned 20.5 due 4
      - d12 showing 12 at 59.62 25.66 turned 6.1 due 10
      - d20 showing 14 at -2.71 6.29 turned 34.7 due 9
  doubled-2:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 2
    theme: doubled
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 doubled showing 3 at -65.42 32.89 turned 287.6 due 1
      - d8 showing 6 at -44.28 53.15 turned 233.4 due 6
      - d20 showing 19 at -28.64 -10.73 turned 33.9 due 15
      - d20 showing 11 at -8.71 -53.05 turned 20.1 due 11
      - d12 showing 8 at -32.27 -44.34 turned 303.5 due 4
    theirs:
      - d8 showing 3 at -84.52 -3.01 turned 282.6 due 4
      - d6 doubled showing 6 at -50.33 -18.96 turned 96.2 due 4
      - d20 showing 20 at 55.23 -60.12 turned 20 due 16 pressure 5
      - d6 doubled showing 3 at -62.05 -51.83 turned 199.3 due 4
      - d6 showing 6 at 16.75 65.03 turned 296 due 4
  large-3:
    goal: remove
    best: tip a1 1
    die: b2
    tips: 2
    theme: large
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 large showing 2 at -6.87 -6.89 turned 256.6 due 1
      - d8 showing 5 at -38.75 -19.57 turned 290.2 due 4
      - d20 showing 11 at 52.38 59.43 turned 125.6 due 10
      - d8 large showing 7 at -10.03 -77.71 turned 297.7 due 7
      - d12 showing 6 at -3.13 38.81 turned 190.8 due 5
    theirs:
      - d6 large showing 5 at -30.08 25.55 turned 309.1 due 4
      - d6 showing 6 at -27.84 -43.41 turned 82.5 due 5
      - d20 showing 13 at -5.71 -52.25 turned 153.1 due 12
      - d20 showing 11 at -59.11 40.02 turned 231.4 due 10
      - d6 large showing 6 at 45.7 28.26 turned 146.2 due 7
  counterattack-5:
    goal: fall
    best: tip a1 1
    tips: 2
    theme: timing
    lead: theirs
    field: tea-tray
    encircle: at-once
    mine:
      - d6 showing 5 at -35.26 -74.25 turned 156.6 due 1 pressure 3
      - d4 showing 4 at -16.32 -85.73 turned 293.3 due 3
      - d12 showing 10 at 0.47 -72.57 turned 327.4 due 6
    theirs:
      - d12 showing 3 at -37.12 -94.28 turned 246.1 due 3
      - d6 showing 6 at -100 -59.13 turned 318.6 due 2 pressure 4
      - d4 showing 4 at -109.52 -31.57 turned 290.9 due 5
  blank-f79c:
    goal: fall
    best: tip a1 2
    tips: 2
    theme: blank
    field: tea-tray
    encircle: at-once
    mine:
      - d6 showing 1 at -68.34 62.61 turned 36.2 due 1
      - d6 showing 3 at -35.02 57.3 turned 34.3 due 1
      - d6 showing 4 at -98.75 5.07 turned 138 due 1
    theirs:
      - d4 showing 4 at -63.59 44.5 turned 316.3 due 1 pressure 1
      - d20 showing 11 at -86.27 83.37 turned 62.5 due 3
      - d6 showing 1 at -109.59 48.73 turned 326 due 1
    blanks:
      - d6 blank showing 2 at -66.92 24.05 turned 193.5
  small-4:
    goal: fall
    best: tip a1 2
    tips: 2
    theme: small
    table: 210.0
    encircle: at-once
    mine:
      - d6 small showing 4 at -52.27 -48.28 turned 172.2 due 1
      - d20 showing 9 at -21.79 -74.92 turned 294.7 due 7
      - d12 showing 6 at 29.1 -62.95 turned 148.6 due 6
    theirs:
      - d6 showing 6 at -65.17 -27.09 turned 308.5 due 3
      - d6 showing 5 at -53.6 -2.62 turned 170.8 due 2
      - d8 showing 8 at -83.74 -8.93 turned 170.4 due 5
  blank-3:
    goal: remove
    best: tip a2 2
    die: b1
    tips: 2
    theme: blank
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 1 at -65.17 -57.75 turned 336.8 due 1
      - d12 showing 5 at -32.32 -26.83 turned 255.5 due 1
      - d20 showing 15 at 35.98 -75.52 turned 150.3 due 13
      - d20 showing 10 at 65.1 -54.11 turned 271.3 due 6
      - d8 showing 5 at 38.17 -6.06 turned 92.7 due 4
    theirs:
      - d8 showing 7 at -54.47 -33.28 turned 99 due 3
      - d20 showing 16 at -20.46 -48.47 turned 68.8 due 12
      - d12 showing 11 at -27.37 -4.62 turned 171.8 due 8
      - d6 showing 5 at 12.29 -70.11 turned 27.3 due 5
      - d20 showing 9 at -18.65 77.69 turned 289 due 5
    blanks:
      - d6 blank showing 3 at -43.27 -73.88 turned 206.5
  lead-3:
    goal: survive
    best: tip a1 2
    die: a1
    until: 3
    theme: lead
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 1 at -30.65 -27.55 turned 17.9 due 1
      - d8 showing 8 at -64.4 -30.35 turned 304.2 due 4
      - d20 showing 13 at 26 -33.33 turned 127.7 due 9
      - d12 showing 12 at -92.31 -12.09 turned 287.5 due 8
      - d8 showing 6 at 70.74 -25.7 turned 269.3 due 4
    theirs:
      - d4 showing 4 at -13.91 -9.11 turned 64.5 due 3
      - d6 showing 5 at -47.23 -62.07 turned 154.1 due 2
      - d20 showing 17 at -45.85 40.06 turned 337.8 due 13
      - d12 showing 11 at -15.36 72.97 turned 51.7 due 8
      - d20 showing 8 at 62.66 28.79 turned 70.8 due 7 pressure 1
  encirclement-8e5f:
    goal: encircle
    best: tip a1 5
    die: b1
    tips: 2
    theme: encirclement
    lead: theirs
    table: 185.0
    encircle: at-once
    mine:
      - d8 showing 3 at -31.86 42.08 turned 126.9 due 1
      - d20 showing 6 at -21.82 66.41 turned 201.9 due 4
      - d6 showing 5 at -30.9 10.11 turned 131.8 due 3
      - d12 showing 12 at 33.81 -1.07 turned 144 due 10
      - d8 showing 8 at -68.45 37.76 turned 305.5 due 6
    theirs:
      - d6 showing 6 at -51.87 59.69 turned 163.3 due 4
      - d8 showing 7 at 3.69 23.86 turned 5 due 5
      - d4 showing 3 at 2.46 65.44 turned 54.1 due 2
      - d20 showing 14 at 57.08 33.59 turned 112.6 due 12
      - d12 showing 9 at 60.62 -39.22 turned 160.8 due 7
  brass-09b1:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 2
    theme: brass
    lead: theirs
    table: 185.0
    encircle: at-once
    mine:
      - d4 brass showing 1 at -3.74 78.44 turned 242.5 due 1
      - d6 showing 3 at -13.71 51.36 turned 127.6 due 3
      - d8 showing 4 at 35.02 69.33 turned 352.8 due 3
      - d20 showing 14 at 27.57 -70.84 turned 188.6 due 7 pressure 8
      - d4 brass showing 3 at -45.1 46.96 turned 353.7 due 3
    theirs:
      - d8 showing 7 at 14.99 67.32 turned 25.1 due 3 pressure 4
      - d6 brass showing 2 at -44.42 5.36 turned 268.3 due 2
      - d4 brass showing 3 at 69.82 4.86 turned 9.1 due 4
      - d12 showing 11 at -1.07 -69 turned 44.3 due 7
      - d20 showing 7 at -60.27 -19.41 turned 234.1 due 5
  blank-1:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 2
    theme: blank
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 5 at -33.73 -38.51 turned 51.8 due 1
      - d6 showing 1 at -37.06 -13.99 turned 346 due 1
      - d20 showing 17 at 14.19 -26.96 turned 52.9 due 14
      - d20 showing 12 at 53.83 -26.39 turned 64 due 8
      - d4 showing 3 at 12.84 -51.38 turned 125.3 due 3
    theirs:
      - d6 showing 3 at -61.02 -37.14 turned 58.3 due 2
      - d8 showing 4 at -76.37 -54.35 turned 300.2 due 4
      - d20 showing 14 at 42.55 9.12 turned 287.4 due 15
      - d6 showing 6 at -18.77 50.3 turned 251.9 due 6
      - d12 showing 4 at -40.62 28.87 turned 97.7 due 5
    blanks:
      - d6 blank showing 3 at -39.21 -67.9 turned 175.9
  large-2:
    goal: survive
    best: tip a1 6
    die: a1
    until: 3
    theme: large
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 large showing 3 at -52.31 49.9 turned 291.5 due 1
      - d8 showing 8 at -28.54 51.89 turned 9.5 due 6
      - d12 showing 9 at 40.67 52.61 turned 200.4 due 9 pressure 2
      - d20 showing 20 at 18.41 90.16 turned 69.1 due 8
      - d8 large showing 8 at 26.9 -84.22 turned 325.6 due 8
    theirs:
      - d6 showing 5 at -71.71 18.14 turned 173.3 due 3
      - d8 large showing 5 at -22.07 83.03 turned 240.4 due 2
      - d20 showing 14 at -46.54 -60.69 turned 353.4 due 10
      - d6 showing 5 at -21.43 -32.84 turned 2 due 4
      - d6 large showing 4 at 1.17 -59.53 turned 341.9 due 4
  plush-4:
    goal: encircle
    best: tip a1 2
    die: b1
    tips: 2
    theme: plush
    table: 290.0
    encircle: at-once
    mine:
      - d6 showing 3 at -28.14 -60.54 turned 313.6 due 1
      - d20 showing 16 at -110 -57.15 turned 45.2 due 10
      - d12 showing 8 at 60.5 -24.1 turned 225.3 due 4
      - d20 showing 8 at -115.72 46.09 turned 27.7 due 5
      - d8 showing 2 at 49.16 38.72 turned 262.8 due 3
    theirs:
      - d6 plush showing 6 at -11.04 14.65 turned 105.6 due 5
      - d20 showing 16 at 58.58 -45.94 turned 349.7 due 6 pressure 8
      - d6 showing 3 at 81.74 -31.09 turned 273.2 due 3
      - d6 showing 6 at 92.61 -10.8 turned 4.5 due 5
      - d4 showing 4 at -71.64 53.16 turned 100.8 due 3
  fraction-2:
    goal: remove
    best: tip a1 3/4
    die: b1
    tips: 3
    theme: fraction
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 fraction showing 1/3 at -59.24 34.65 turned 200.6 due 1
      - d6 showing 2 at -59.19 72.16 turned 71.8 due 1
      - d20 showing 12 at -90.33 -12.57 turned 125.6 due 8
      - d8 showing 8 at 49.24 64.19 turned 158.6 due 6
      - d12 showing 8 at -61.81 -51.2 turned 219.6 due 5
    theirs:
      - d6 showing 6 at -74.35 50.33 turned 267.7 due 2
      - d6 showing 4 at -12.62 5.38 turned 19.2 due 5
      - d20 showing 15 at 15.18 31.3 turned 91.4 due 13
      - d8 showing 8 at -66.27 -20.47 turned 173.1 due 7
      - d20 showing 8 at -20.43 -63.97 turned 298.8 due 4
  doubled-3:
    goal: survive
    best: tip a1 4
    die: a1
    until: 3
    theme: doubled
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d4 doubled showing 3 at -37.32 49.65 turned 320 due 1
      - d12 showing 4 at -74.21 15.45 turned 49.6 due 5
      - d20 showing 19 at 43.15 2.33 turned 326.4 due 18
      - d6 doubled showing 6 at 5.02 10.04 turned 145.3 due 6
      - d8 showing 6 at 63.73 -35.85 turned 239 due 6
    theirs:
      - d6 showing 3 at -18.67 32.8 turned 188.4 due 2
      - d4 doubled showing 3 at -27.27 72.68 turned 68.9 due 3
      - d6 showing 4 at 9.97 63.73 turned 50.6 due 5
      - d6 showing 5 at 81.96 32.89 turned 309.4 due 5
      - d8 showing 4 at 87.48 12.42 turned 100.8 due 4
  small-3:
    goal: remove
    best: tip a1 2
    die: b2
    tips: 2
    theme: small
    table: 210.0
    encircle: at-once
    mine:
      - d6 small showing 4 at 61.2 8.36 turned 197.8 due 1
      - d8 showing 7 at 30.92 23.63 turned 32 due 4
      - d20 showing 19 at -33.91 -19.76 turned 197.9 due 13 pressure 8
      - d20 showing 11 at -35.56 64.57 turned 216.9 due 5
      - d6 showing 3 at -0.81 -73.62 turned 97.7 due 3
    theirs:
      - d20 showing 18 at 82.98 -4.36 turned 10.9 due 14
      - d12 showing 3 at 80.29 42.06 turned 26.2 due 3
      - d20 showing 20 at -20.02 -83.49 turned 185.9 due 14 pressure 3
      - d6 small showing 6 at -15.28 -27.04 turned 36.5 due 5
      - d8 small showing 8 at -88.95 -11.91 turned 172 due 5
  pressure-4:
    goal: remove
    best: tip a1 4
    die: b1
    tips: 3
    theme: pressure
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 6 at 15.41 -64.08 turned 324.6 due 1
      - d8 showing 7 at -9.33 -54.13 turned 336.2 due 2
      - d20 showing 14 at -83.8 -28.59 turned 224.4 due 9 pressure 12
      - d20 showing 11 at 59.64 51.06 turned 79.9 due 9
      - d8 showing 8 at 61.76 -51.36 turned 130.4 due 7
    theirs:
      - d8 showing 8 at -9 -33.36 turned 164.5 due 3 pressure 3
      - d20 showing 13 at -50.54 -40.99 turned 335.8 due 8
      - d12 showing 12 at -90.33 -6.54 turned 241.5 due 11
      - d20 showing 15 at -40.17 62.98 turned 94.6 due 10
      - d8 showing 8 at 45.77 1.87 turned 310.1 due 7
  timing-982a:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 3
    theme: timing
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d4 showing 4 at -70.7 18.85 turned 154 due 1 pressure 6
      - d6 showing 6 at -64.23 63.01 turned 349.9 due 4
      - d8 showing 7 at 42 72.69 turned 128.4 due 7
      - d20 showing 11 at 15.73 -80.87 turned 209.4 due 6
      - d20 showing 14 at 84.03 13.25 turned 345.6 due 6
    theirs:
      - d6 showing 6 at -61.11 2.33 turned 326.6 due 4
      - d12 showing 11 at -78.1 42.67 turned 101.4 due 3
      - d20 showing 19 at -52.88 -62.8 turned 105.3 due 17
      - d20 showing 16 at 18.02 -11.41 turned 308.1 due 8
      - d6 showing 5 at 50.72 -5.84 turned 124.3 due 6
  encirclement-4:
    goal: encircle
    best: tip a1 2
    die: b2
    tips: 2
    theme: encirclement
    table: 185.0
    encircle: at-once
    mine:
      - d6 showing 1 at -42.56 11.59 turned 77.8 due 1
      - d6 showing 5 at -66.99 11.46 turned 81.4 due 6
      - d12 showing 6 at -68.55 -11.76 turned 0.2 due 4
      - d20 showing 10 at -49.1 -46.8 turned 201.3 due 10
      - d20 showing 15 at -8.85 71.33 turned 21.1 due 10
    theirs:
      - d6 showing 1 at -19.95 -15.55 turned 188.1 due 1
      - d6 showing 6 at -60.67 45.88 turned 112.4 due 4 pressure 6
      - d8 showing 6 at -41.49 61.58 turned 278.7 due 5
      - d12 showing 12 at 6.83 -53.03 turned 86.7 due 12 pressure 2
      - d20 showing 16 at 58.3 20.45 turned 344.2 due 11
  lead-4:
    goal: remove
    best: tip a1 2
    die: b2
    tips: 3
    theme: lead
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 3 at 11.92 11.3 turned 55.6 due 1
      - d8 showing 8 at 4.58 -20.12 turned 350.2 due 4
      - d12 showing 12 at -63.98 46.99 turned 60.2 due 11
      - d20 showing 13 at -85.55 11.97 turned 67.2 due 9
      - d20 showing 9 at -56.23 -12.82 turned 85.4 due 5
    theirs:
      - d20 showing 13 at 25.77 -3.85 turned 279.8 due 9 pressure 3
      - d6 showing 6 at 38.42 27.84 turned 130.3 due 4
      - d20 showing 17 at 87.86 28.24 turned 128 due 13
      - d12 showing 11 at 58.54 49.79 turned 240.3 due 11
      - d6 showing 5 at 52.55 7.37 turned 358.2 due 5
  small-2:
    goal: survive
    best: tip a1 2
    die: a1
    until: 3
    theme: small
    table: 210.0
    encircle: at-once
    mine:
      - d6 small showing 1 at 40.38 11.79 turned 255.5 due 1
      - d6 small showing 4 at -10.43 21.17 turned 100.4 due 4
      - d20 showing 17 at 67.6 -54.06 turned 38.4 due 15
      - d8 small showing 7 at -94.95 16.25 turned 101.5 due 6
      - d8 showing 7 at -36 72.82 turned 151.4 due 5
    theirs:
      - d6 showing 4 at 25.22 20.62 turned 329.7 due 3 pressure 1
      - d6 small showing 6 at 54.16 0.8 turned 177.2 due 2
      - d8 small showing 6 at 60.65 -34.26 turned 329 due 6
      - d12 showing 6 at 28.11 -61.33 turned 22.8 due 5
      - d8 showing 5 at -42.66 -32.51 turned 146.6 due 5
  margin-6:
    goal: remove
    best: tip a1 1
    die: b1
    tips: 3
    theme: lead
    lead: theirs
    field: dice-box
    encircle: at-once
    mine:
      - d8 showing 6 at 30.6 62.02 turned 342.9 due 1
      - d4 showing 3 at 54.22 75.05 turned 170.6 due 3
      - d20 showing 12 at -89.95 -1.71 turned 140 due 5 pressure 4
      - d4 showing 3 at -29.38 27.98 turned 78.1 due 3
      - d6 showing 4 at -68.43 61.54 turned 94 due 3
    theirs:
      - d20 showing 10 at 38.08 82.22 turned 77.4 due 3 pressure 9
      - d4 showing 4 at 55.92 101.39 turned 312.8 due 2
      - d20 showing 14 at 57.38 -75.92 turned 139.7 due 7
      - d8 showing 7 at 73.86 -14.95 turned 44.4 due 6
      - d6 showing 4 at 5.03 -9.73 turned 213.2 due 5
  plush-7a72:
    goal: encircle
    best: tip a1 3
    die: b1
    tips: 2
    theme: plush
    table: 290
    encircle: at-once
    mine:
      - d6 showing 2 at -15.05 -8.16 turned 348.9 due 1
      - d6 plush showing 2 at 30.86 43.03 turned 145.6 due 1
      - d6 showing 6 at 39.07 -28.72 turned 103.4 due 5
      - d20 showing 17 at 41.96 111.09 turned 165.9 due 16
      - d20 showing 16 at -64.69 109.02 turned 63.3 due 15
    theirs:
      - d6 plush showing 1 at 1.48 -86.38 turned 8.3 due 1
      - d6 showing 4 at -67.09 -14.47 turned 353.5 due 3
      - d8 showing 4 at -87.47 -50.71 turned 205.6 due 3
      - d20 showing 9 at 76.28 -20.25 turned 298.7 due 8
      - d8 showing 5 at -111.04 -44.1 turned 123.7 due 4
  fraction-3:
    goal: fall
    best: tip a1 1/4
    tips: 3
    theme: fraction
    lead: theirs
    field: dice-box
    encircle: at-once
    mine:
      - d6 fraction showing 1/3 at 30.7 1.29 turned 138.4 due 1
      - d6 showing 3 at 8.26 -40.94 turned 354.9 due 2
      - d6 showing 5 at 48.36 56.71 turned 63.2 due 3
    theirs:
      - d4 showing 2 at 10.11 -4.94 turned 114.5 due 3
      - d6 showing 5 at 71.49 17.51 turned 164.2 due 5
      - d12 showing 10 at 49.52 -46.88 turned 212 due 9
  doubled-4:
    goal: remove
    best: tip a1 2
    die: b1
    tips: 3
    theme: doubled
    table: 210.0
    encircle: at-once
    mine:
      - d4 doubled showing 3 at -75.73 -36.97 turned 155.9 due 1
      - d8 showing 7 at -37.56 -49.77 turned 219.3 due 5
      - d20 showing 11 at -21 55 turned 204.9 due 9
      - d6 showing 6 at -4.99 -10.41 turned 293.3 due 6
      - d6 showing 6 at -92.97 9.35 turned 128.2 due 4
    theirs:
      - d20 showing 6 at -68.83 -9.02 turned 269.1 due 4
      - d12 showing 10 at -33.59 -77.54 turned 193.1 due 9
      - d20 showing 18 at 55.75 16.53 turned 181.1 due 18
      - d8 showing 8 at -3.33 23.95 turned 95.4 due 6
      - d6 showing 6 at 32.22 -64.09 turned 82 due 4
  pressure-5:
    goal: remove
    best: tip a1 1
    die: b2
    tips: 3
    theme: pressure
    lead: theirs
    table: 210.0
    encircle: at-once
    mine:
      - d6 showing 3 at -0 18.91 turned 36.8 due 1
      - d8 showing 8 at -6.61 -17.97 turned 130.7 due 7
      - d20 showing 17 at -74.87 29.1 turned 222.8 due 6
      - d6 showing 4 at -31.7 -69.26 turned 248.7 due 4
      - d6 showing 4 at -80.79 -36.69 turned 100.2 due 4
    theirs:
      - d6 showing 2 at -32.34 36.45 turned 95.6 due 2
      - d8 showing 5 at 7.07 62.47 turned 200.9 due 4
      - d20 showing 13 at 73.96 19.37 turned 7.7 due 12
      - d20 showing 20 at -69.07 2.51 turned 208.4 due 9
      - d6 showing 6 at -49.18 23.08 turned 136.8 due 6
  timing-4:
    goal: remove
    best: tip a1 3
    die: b1
    tips: 3
    theme: timing
    field: dice-box
    encircle: at-once
    mine:
      - d6 showing 5 at 0.32 26.49 turned 354.3 due 1
      - d12 showing 5 at 12.7 -1.25 turned 74.9 due 5
      - d20 showing 14 at -25.16 -92.96 turned 175.4 due 15
      - d4 showing 4 at -12.18 57.72 turned 51.1 due 4
      - d6 showing 5 at -38.79 4.59 turned 170.6 due 4
    theirs:
      - d20 showing 11 at -26.09 41.64 turned 147.6 due 7 pressure 4
      - d6 showing 6 at 39.4 29.17 turned 4.6 due 2
      - d12 showing 11 at 102.06 -19.58 turned 177.3 due 7
      - d8 showing 6 at 70.39 -52.24 turned 132.8 due 6
      - d20 showing 8 at 13.91 -75.47 turned 239.8 due 4 pressure 5
  fraction-4:
    goal: remove
    best: tip a1 1/3
    die: b1
    tips: 4
    theme: fraction
    lead: theirs
    field: dice-box
    encircle: at-once
    mine:
      - d6 fraction showing 1/4 at 58.55 51.64 turned 16 due 1
      - d12 showing 9 at 49.5 76.23 turned 29.7 due 4
      - d20 showing 15 at -94.98 47.35 turned 256.9 due 10
      - d20 showing 11 at 2.53 7.8 turned 112.3 due 6 pressure 11
      - d6 showing 4 at -36.95 62.65 turned 56.3 due 4
    theirs:
      - d6 showing 2 at 81.02 38.64 turned 333.2 due 3
      - d12 showing 12 at 78.79 76.54 turned 287.1 due 7 pressure 11/6
      - d20 showing 14 at 29.46 -64.81 turned 30.6 due 9
      - d6 showing 6 at -18.9 9.56 turned 167 due 6
      - d6 showing 4 at -41.24 -24.41 turned 339.8 due 4
