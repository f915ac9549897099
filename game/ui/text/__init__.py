"""Chooses fonts, breaks lines and draws text."""
