"""Hints and reviews for Tensai."""
