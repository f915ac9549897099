"""What the play screens of all games share."""
