"""The summaries of finished games, and what they add up to."""
