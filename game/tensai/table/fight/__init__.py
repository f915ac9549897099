"""Shows a fight on the table."""
