"""One game's moves, with undo, seeded chance and records, whichever the game."""
