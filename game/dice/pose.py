"""Where a die is, and how it is seen.

The view is oblique: what is higher is drawn further up and to the left. So a level face keeps its true
shape, and any other face is an affine image of its picture.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from game.geometry.rotations import Rotation
from game.geometry.vectors import Point, Vector

LEAN_X, LEAN_Y = -0.15, 0.25
TO_EYE: Vector = (-LEAN_X, -LEAN_Y, 1.0)


@dataclass(frozen=True, slots=True)
class Pose:
    """A die's place and rotation. Lengths are in the solid's own units, and y points up the screen."""

    x: float
    y: float
    rotation: Rotation
    lift: float = 0.0  # the gap between the felt and the die's lowest point
    focus: float = 0.0  # from 0 to 1: how far all but the rolled face are dimmed
    on_table: float = 0.0  # from 0 to 1: how far x and y count from the table's middle, and not the tray's

    @property
    def still(self) -> bool:
        """Whether the die lies on the felt with its roll shown, so that its picture is worth caching."""
        return self.focus == 1 and self.lift == 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.rotation.towards(other.rotation, share),
            self.lift + (other.lift - self.lift) * share,
            self.focus + (other.focus - self.focus) * share,
            self.on_table + (other.on_table - self.on_table) * share,
        )


def project(points: Iterable[Vector], scale: float, centre: Point = (0.0, 0.0)) -> list[Point]:
    """Project points, measured from a die's centre, to pixels. The centre is drawn at `centre`."""
    left, top = centre
    return [(left + (x + LEAN_X * z) * scale, top - (y + LEAN_Y * z) * scale) for x, y, z in points]


def ease(share: float) -> float:
    """Return a curve from 0 to 1 that starts and ends gently."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)
