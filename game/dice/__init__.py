"""Throws dice and draws them. This package knows no game's rules."""
