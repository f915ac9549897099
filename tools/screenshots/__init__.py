"""Tours of the screens. A tour yields a picture's name whenever there is one to take."""

from pathlib import Path

SHOWCASE = Path(__file__).with_name("showcase-dungeon.yaml")
