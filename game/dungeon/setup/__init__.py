"""The screen that sets up a game of Paper Dungeons."""
