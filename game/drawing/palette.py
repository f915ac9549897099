"""The theme's colours, which screens and printed pages share. Artwork has palettes of its own."""

from functools import lru_cache

INK = "#33241a"
SOFT_INK = "#6a5440"
FAINT_INK = "#a38d6b"
PAPER = "#ecdebc"
CARD = "#f6eed9"
CREAM = "#f8efd8"
SHADE = "#dcc9a0"
STONE = "#b5a688"
WATER = "#8cc0c0"
DEEP_WATER = "#35757d"
PENCIL = "#1f4fae"
GOLD = "#e0ab3c"
LIGHT = "#ffd666"
AMBER = "#b9770e"
RED = "#a63a2a"
GREEN = "#3d6b3a"
WINE = "#5a2a26"
PLUM = "#58407a"
TEAL = "#2c5f63"
LEATHER = "#4a3222"
NIGHT = "#1d130d"
HIGHLIGHT = "#eac983"  # the ground of what is current, chosen or won
WHITE = "#ffffff"
BLACK = "#000000"


@lru_cache(maxsize=1024)
def mix(a: str, b: str, share: float) -> str:
    """Return colour `a` with this share of `b`."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * share) for x, y in pairs).hex()


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def is_dark(colour: str) -> bool:
    return lightness(colour) < 128 / 255


def legible_on(colour: str) -> str:
    return CREAM if is_dark(colour) else INK
