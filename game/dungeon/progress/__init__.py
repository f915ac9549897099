"""What a player has reached in the dungeons."""
