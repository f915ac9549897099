"""Checks that what the player stores is kept through a kill, and beside a second window."""
