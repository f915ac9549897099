"""Checks that memory stays flat over many games in one window."""
