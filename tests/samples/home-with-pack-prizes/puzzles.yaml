format: 1
puzzles:
  low-blow: perfect
