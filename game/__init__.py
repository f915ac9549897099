"""Ink & Dice: a desktop tabletop for dice games."""

import sys

from game.moved import OldPaths

__version__ = "0.1.0"

sys.meta_path.insert(0, OldPaths())
