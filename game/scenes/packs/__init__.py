"""The player's packs in the window: listing, loading and adding them."""
