"""The flags and commands of Paper Dungeons."""
