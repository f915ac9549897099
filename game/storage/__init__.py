"""The player's files: saves, settings, statistics, packs, locks and crash logs."""
