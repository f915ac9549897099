"""Builds the double-click app."""
