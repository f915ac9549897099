"""Throwing dice and drawing them. Knows no rules."""
