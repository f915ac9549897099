"""The screen that sets up a game of Tensai."""
