"""Hints and reviews for Paper Dungeons."""
