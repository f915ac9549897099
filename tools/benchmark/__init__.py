"""Measures speed. Each part is a module with a `run`, listed in `__main__`."""
