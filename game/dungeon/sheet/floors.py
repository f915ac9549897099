"""Each sheet's floor and palette."""

from collections.abc import Callable
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path
from game.drawing.palette import DEEP_WATER, PAPER, WATER
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.schema import Floor


class Look(NamedTuple):
    paper: str
    ground: str  # pale enough for a printer to leave white
    accent: str  # of the headings, the rock and the paving
    wall: str
    paving: Callable[[Box, str], Figure]
    water: str = WATER
    bank: str = DEEP_WATER


def _stones(stones: list[Box], colour: str, radius: float, more: str = "") -> Figure:
    """Return stones with their joints, and some of them darker."""
    darker = "".join(paths.rounded(it, radius) for it in stones if paths.random_for_place(it).random() < 0.3)
    joints = "".join(paths.rounded(stone, radius) for stone in stones)
    return [
        Path(darker or joints[: joints.index("Z") + 1], colour, opacity=0.07),
        _joints(joints + more, colour),
    ]


def _joints(d: str, colour: str) -> Path:
    return Path(d, None, colour, 0.7, 0.17)


def _flags(cell: Box, colour: str) -> Figure:
    split = paths.random_for_place(cell).uniform
    rows = cell.rows(3)
    return _stones([it.inset(1) for row in rows for it in row.cut_left(row.w * split(0.3, 0.7))], colour, 4)


def _bricks(cell: Box, colour: str) -> Figure:
    bricks = []
    for course, row in enumerate(cell.rows(6)):
        first, rest = row.cut_left(row.w / 6)
        last, middle = rest.cut_right(row.w / 6)
        bricks += [first, *middle.columns(2), last] if course % 2 else row.columns(3)
    return _stones(bricks, colour, 0)


def _planks(cell: Box, colour: str) -> Figure:
    split, boards = paths.random_for_place(cell).uniform, cell.columns(5)
    planks = [plank for board in boards for plank in board.cut_top(board.h * split(0.2, 0.8))]
    nails = (plank.at(across, 0.14) for plank in planks for across in (0.3, 0.7))
    return _stones(planks, colour, 0, "".join(paths.circle(nail, 0.4) for nail in nails))


def _gravel(cell: Box, colour: str) -> Figure:
    error = paths.random_for_place(cell).uniform
    pebbles = [
        Box.around(
            patch.at(error(0.3, 0.7), error(0.3, 0.7)), patch.w * error(0.2, 0.7), patch.h * error(0.2, 0.4)
        )
        for patch in cell.grid(4, 4)
    ]
    return _stones(pebbles, colour, 3)


def _marble(cell: Box, colour: str) -> Figure:
    points = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
    lozenges = "".join(paths.polygon(tile, points) for tile in cell.grid(2, 2))
    return [Path(lozenges, colour, opacity=0.07), _joints(lozenges, colour)]


LOOKS: dict[Floor, Look] = {
    "flags": Look(PAPER, "#eaebcf", "#44582a", "#8f9573", _flags),
    "bricks": Look("#f0dabb", "#f9e3cb", "#8a3a20", "#b9765a", _bricks),
    "gravel": Look("#e2dbcb", "#e6e2dc", "#4a4458", "#85808c", _gravel, "#93bdd0", "#3c6482"),
    "planks": Look("#dfe0c4", "#f1e0b9", "#1f5a58", "#9a7448", _planks, "#6fbdb4", "#1f6a6a"),
    "marble": Look("#e3e4dc", "#ecf3f8", "#35508a", "#9db2cf", _marble, "#9fd3ea", "#3f7fa8"),
}


def look_of(book: Rulebook) -> Look:
    """Return the look of a dungeon's floor. A sheet that names none always gets the same one, by its id."""
    floor = book.sheet.floor
    return LOOKS[floor] if floor else paths.random_for_place(book.dungeon.sheet).choice(list(LOOKS.values()))
