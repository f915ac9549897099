"""All of Tensai. `descriptor` is what the rest of the program knows of it."""
