"""The campaign of Tensai."""
