"""All of Paper Dungeons. `descriptor` is what the rest of the program knows of it."""
