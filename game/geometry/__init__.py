"""Vectors, rotations, convex solids and their outlines: pure maths."""
