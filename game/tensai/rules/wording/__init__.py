"""Puts dice, refusals and positions into words."""
