"""New dungeons from short codes."""
