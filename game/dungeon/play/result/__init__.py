"""Shows the final score and what it has earned."""
