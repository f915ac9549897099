"""The journey through the dungeons that have medals."""
