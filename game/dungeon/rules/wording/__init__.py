"""Puts cards, refusals and positions into words."""
