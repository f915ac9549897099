"""Finds what is wrong with a pack's dungeon content."""
