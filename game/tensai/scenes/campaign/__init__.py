"""The road of scenarios, and the opponents who are met on it."""
