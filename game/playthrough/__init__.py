"""History, undo, seeded chance, records and saves: one layer for both games."""
