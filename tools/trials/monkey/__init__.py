"""A monkey test: seeded random input at the window, which looks for crashes and dead ends."""
