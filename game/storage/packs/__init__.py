"""The packs in the player's own folder."""
