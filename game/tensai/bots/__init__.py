"""The bots of Tensai."""
