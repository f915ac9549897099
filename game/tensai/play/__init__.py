"""A game of Tensai on the screen."""
