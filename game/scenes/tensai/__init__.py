"""The screens of Tensai."""
