format: 1
puzzles:
  margin-2: perfect
  margin-3: perfect
