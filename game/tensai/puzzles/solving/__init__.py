"""Searches and checks puzzles. None of this needs a display."""
