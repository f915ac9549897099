"""Pig, a third game that only the tests list. It is the example for docs/extending.md."""
