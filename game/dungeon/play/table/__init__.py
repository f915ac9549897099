"""Draws the sheet, the cards and the players' tabs, in a game and in its replay."""
