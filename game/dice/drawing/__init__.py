"""Draws a die and its tray."""
