"""Measures balance, bots and text, mostly for the figures in the docs."""
