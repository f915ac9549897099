"""The rules of Paper Dungeons. They use no screen, file, clock or random numbers of their own."""
