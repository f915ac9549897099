"""The window, its scene loop, text and widgets: knows no game."""
