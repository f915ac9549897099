"""The settings screen, and how settings take effect."""
