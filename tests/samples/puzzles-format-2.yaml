format: 2
positions:
  9d5e8da568a5e6e3: solved
  48616c5d069156dd: perfect
  6d79fd0418717cc0: tried
puzzles:
  from-a-pack-since-removed: perfect
