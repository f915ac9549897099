"""The arrows, odds and signs that are drawn on Tensai's table."""
