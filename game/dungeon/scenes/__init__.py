"""The screens of Paper Dungeons."""
