"""The campaign of Paper Dungeons."""
