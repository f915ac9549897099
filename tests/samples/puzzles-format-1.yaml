format: 1
puzzles:
  margin-1: perfect
  counterattack-1: solved
  pressure-1: tried
  from-a-pack-since-removed: perfect
