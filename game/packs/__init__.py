"""Reads YAML into typed, checked values. Each game passes in its own schema."""
