"""A seeded monkey at the window, which looks for crashes and dead ends."""
