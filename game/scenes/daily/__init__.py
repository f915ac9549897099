"""A game a day of each kind, the same for everybody."""
