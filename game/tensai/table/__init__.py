"""Draws Tensai's table, in games, replays and puzzles."""
