"""What the set-up screens of all games share, and the ways to start a game."""
