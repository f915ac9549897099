"""Ink & Dice: a desktop tabletop for dice games."""

__version__ = "0.2.0"
