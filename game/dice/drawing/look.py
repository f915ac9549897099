"""What a die looks like."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.dice.drawing.materials import MATERIALS, Material, MaterialName
from game.dice.shape import Shape, shape_of
from game.geometry.solids import Solid

ART_BOX = 96


@dataclass(frozen=True)
class Look:
    """A die's solid and paint. `faces[i]` is SVG markup in a 96 x 96 box, or "" if bare, like a coin's rim.

    Rolling i puts face i on top. A face with no opposite, as on a tetrahedron, goes underneath instead,
    and its markup is printed round the corner that is then on top.
    """

    solid: Solid
    body: str
    faces: tuple[str, ...]
    finish: MaterialName = "ivory"
    roundness: float = 0.0  # the least share of each face that is rounded away, up to about 0.6
    trim: str = ""  # markup for every face, such as stitches, that is never dimmed or turned
    headlines: tuple[str, ...] = ()  # the markup that replaces each of `faces` when it is shown upright
    edges: str = ""  # a colour inlaid along every edge, which makes the facets crisp
    dashed: bool = False  # whether that inlay is a broken line
    frame: str = ""  # on a die with `edges`, the colour of a band round each face

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.solid, self.roundness)

    @property
    def material(self) -> Material:
        return MATERIALS[self.finish]

    def __hash__(self) -> int:
        # Strings cache their hashes, whereas a solid's hundreds of numbers would be hashed every time.
        return hash((self.body, self.faces, self.finish))

    def __post_init__(self) -> None:
        if len(self.faces) != len(self.solid.faces):
            raise ValueError(f"{len(self.faces)} pictures for a solid of {len(self.solid.faces)} faces")
        if self.headlines and len(self.headlines) != len(self.faces):
            raise ValueError(f"{len(self.headlines)} headlines for a solid of {len(self.faces)} faces")


class Highlight(Enum):
    """How a die is highlighted: as usable, under the pointer, picked up, or already used."""

    NONE = auto()
    LIT = auto()
    HOVER = auto()
    HELD = auto()
    SPENT = auto()
