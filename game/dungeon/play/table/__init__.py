"""Draws the sheet and the cards during a game."""
