"""A game of Paper Dungeons on the screen."""
