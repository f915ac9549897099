"""The dungeon editor's screen."""
