"""Plays a finished round back."""
