"""Tensai's puzzles, without a screen: positions, the exact search, and the player's progress."""
