"""The screens of the dungeon editor."""
