"""The rules reference of Tensai."""
