"""Turns figures into pixels or PDF pages."""
