format: 1
game: pig
seed: 1
players: [{name: Aki}, {name: Bot, bot: easy}]
moves: []

steps:
  - say: Each roll adds to the pot, but a 1 takes it all.
  - say: Roll the die.
    click: [roll]
    moves: [roll, face 6]
