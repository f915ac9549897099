"""Making a puzzle or a battle from a position of a game."""
