"""Reads and writes YAML, keeping each value's line for the messages about it."""
