"""Players that see one seat's view of a position, and return a move."""
