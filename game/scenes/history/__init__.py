"""Games past and unfinished, and what they add up to."""
