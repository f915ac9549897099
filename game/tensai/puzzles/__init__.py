"""Choosing and playing Tensai's puzzles."""
