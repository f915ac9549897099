"""YAML to typed, checked values. Knows no game's schema but what it is handed."""
