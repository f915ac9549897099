"""A game night: everybody plays on a printed sheet, and the screen is the table that they share."""
