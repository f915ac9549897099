"""What a die looks like."""

from dataclasses import dataclass
from enum import Enum, auto

from game.geometry.solids import Solid

ART_BOX = 96


@dataclass(frozen=True)
class Look:
    """`faces[i]` is SVG markup in a 96 x 96 box, or "" for a bare face such as a coin's rim.

    Rolling i puts face i on top. A face with no opposite, as on a tetrahedron, goes underneath instead,
    and its markup is printed round the corner that is then on top.
    """

    solid: Solid
    body: str
    faces: tuple[str, ...]
    gloss: float = 1.0  # 0 is chalk, 1 is polished resin

    def __post_init__(self) -> None:
        if len(self.faces) != len(self.solid.faces):
            raise ValueError(f"{len(self.faces)} pictures for a solid of {len(self.solid.faces)} faces")


class Mark(Enum):
    """How a die answers the player."""

    NONE = auto()
    LIT = auto()
    HOVER = auto()
    HELD = auto()
    SPENT = auto()
