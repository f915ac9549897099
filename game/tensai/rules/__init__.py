"""The rules of Tensai. They use no screen, file, clock or random numbers of their own."""
