"""What the campaigns of all games share: the map, the way on from a game, and the ending."""
