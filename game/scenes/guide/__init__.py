"""The rules reference, which each game fills with topics."""
