"""What the player's packs add to a game, ready to be played."""
