"""The rules reference of Paper Dungeons."""
