"""The theme's colours, which screens and printed pages share. Artwork has palettes of its own."""

from functools import lru_cache

# Text and lines on paper, from the strongest to the faintest.
INK = "#33241a"
SOFT_INK = "#6a5440"
FAINT_INK = "#a38d6b"
PENCIL = "#1f4fae"  # what a player has written

# Light grounds.
PAPER = "#ecdebc"  # pages and dialogs
CARD = "#f6eed9"  # cards and buttons on paper
SHADE = "#dcc9a0"  # a part of the paper that is set off
STONE = "#b5a688"  # what cannot be used now
HIGHLIGHT = "#eac983"  # what is current, chosen or won

# Dark grounds, and the text on them.
LEATHER = "#4a3222"
NIGHT = "#1d130d"
CREAM = "#f8efd8"

# Colours with a meaning.
GOLD = "#e0ab3c"  # the main button, and prizes
LIGHT = "#ffd666"  # what can be clicked, or is pointed at
AMBER = "#b9770e"  # a warning
RED = "#a63a2a"  # a fault or a loss
GREEN = "#3d6b3a"  # a success or a gain

# The same meanings on felt, where the darker ones would be lost.
ADVISED = "#b4f08a"
FEARED = "#ff9d85"
FIRE = "#ff6a4d"  # a hit
STEEL = "#bfe3ff"  # a defence

# Colours that tell kinds of things apart.
BROWN = "#7d4a14"
WINE = "#5a2a26"
PLUM = "#58407a"
TEAL = "#2c5f63"
WATER = "#8cc0c0"
DEEP_WATER = "#35757d"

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
