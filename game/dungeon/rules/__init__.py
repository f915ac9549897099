"""The rules of Paper Dungeons: no screen, no files, no clock and no random numbers of their own."""
