"""The screens of Tensai's puzzles."""
