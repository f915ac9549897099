"""Tours of the screens. Each names a picture whenever there is one to take."""

from pathlib import Path

SHOWCASE = Path(__file__).with_name("showcase-dungeon.yaml")
