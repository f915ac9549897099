"""The rules of Tensai: no screen, no files, no clock and no random numbers of their own."""
