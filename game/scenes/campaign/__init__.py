"""What the campaigns of all games share: chapters, progress and the map."""
