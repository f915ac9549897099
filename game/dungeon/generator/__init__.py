"""Generates dungeons from short codes."""
