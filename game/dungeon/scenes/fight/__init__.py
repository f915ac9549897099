"""A boss fight, played out."""
