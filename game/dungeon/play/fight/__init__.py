"""Shows the fight against a boss."""
