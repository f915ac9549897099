"""How a tip is chosen, in a game or in a plan."""
