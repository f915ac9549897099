"""The podium, whose steps rise with the glory counted and then draw up in order."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Text, number
from game.drawing.palette import CREAM, GOLD, LIGHT, NIGHT, mix
from game.drawing.strokes import rays
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas
from game.ui.widgets import decorations

_WIDEST, _LOWEST = 170, 84
_MEDALS = {1: "medal-gold", 2: "medal-silver", 3: "medal-bronze"}


def draw_podium(
    canvas: Canvas,
    box: Box,
    members: Sequence[SeatedPlayer],
    totals: Sequence[float],
    most: float,
    places: Sequence[int],
    ranked: float,
) -> None:
    """A step for each party, full height at `most` glory. As `ranked` goes to 1, they take their places."""
    count = len(members)
    columns = Box.around(box.centre, min(box.w, _WIDEST * count), box.h).columns(count, 4)
    order = sorted(range(count), key=places.__getitem__)
    order = [*order[1::2][::-1], *order[::2]]  # The winner in the middle, and the rest by turns to each side.
    side = min(120, columns[0].w - 8)
    rise = box.h - _LOWEST - side * 1.45
    steps = []
    for member, total in zip(members, totals, strict=True):
        start, end = columns[member.seat], columns[order.index(member.seat)]
        height = _LOWEST + rise * max(0, min(1, total / most)) ** 2
        steps.append(start.moved((end.x - start.x) * ranked, 0).cut_bottom(height)[0])
    faces = [Box.around((step.centre[0], step.y - side / 2), side) for step in steps]
    for face, place in zip(faces, places, strict=True):
        if ranked and place == 1:
            canvas.draw(Box.around(face.centre, 300), _shine, alpha=ranked)
    for member, total, place, step, face in zip(members, totals, places, steps, faces, strict=True):
        with canvas.clipped(step.inset(-4, 0)):
            canvas.draw(step._replace(h=box.h), _step, member)
        canvas.draw(Box(step.x, step.y + 42, step.w, 36), _glory, round(total))
        canvas.draw(face, medallion, member)
        if ranked and count > 1 and place == 1:
            canvas.draw(
                face.inset(side * 0.2).moved(0, -side * 0.66), decorations.picture, "crown", alpha=ranked
            )
        if ranked and count > 1 and step.h > _LOWEST + 48:
            canvas.draw(Box(step.x, step.y + 82, step.w, 48), _place, place, alpha=ranked)


def draw_confetti(canvas: Canvas, box: Box, inks: Sequence[str], fallen: float) -> None:
    chance = paths.hand("confetti")
    for piece in range(70):
        across, speed, drift = chance.random(), chance.uniform(0.4, 1.1), chance.uniform(-0.12, 0.12)
        place = Box.around(box.at(across + drift * fallen, speed * fallen), 12)
        turn = (piece + int(fallen * 14)) % 4
        canvas.draw(place, _scrap, inks[piece % len(inks)], turn, alpha=min(1, 4 * (1 - fallen)))


def _scrap(box: Box, ink: str, turn: int) -> Figure:
    ends = [paths.towards(box.centre, 45 * turn, way * box.w / 3) for way in (-1, 1)]
    return [Path(paths.line(ends), None, ink, 5)]


def _shine(box: Box) -> Figure:
    return [Path(rays(box.centre, box.w * share, 24), GOLD, opacity=0.16) for share in (0.5, 0.42, 0.34)]


def _step(box: Box, member: SeatedPlayer) -> Figure:
    cap, shaft = box.cut_top(12)
    shaft, size = shaft.inset(3, 0), min(21, round(box.w * 0.22))
    return [
        Path(paths.rounded(shaft), mix(member.ink, NIGHT, 0.25), NIGHT, 2),
        Path(paths.rounded(shaft.cut_right(shaft.w * 0.14)[0]), NIGHT, opacity=0.25),
        Path(paths.rounded(shaft.cut_left(shaft.w * 0.06)[0]), CREAM, opacity=0.14),
        Path(paths.rounded(cap.inset(0, 1), 3), GOLD, NIGHT, 2),
        Text(member.name, shaft.inset(0, 2).cut_top(28)[0], size, "bold", CREAM, "centre", name=True),
    ]


def _glory(box: Box, glory: int) -> Figure:
    return symbols.glory(glory, box, min(30, round(box.w * 0.3)), LIGHT)


def _place(box: Box, place: int) -> Figure:
    if place in _MEDALS:
        return [Picture(_MEDALS[place], box.centre, box.h)]
    return [Path(paths.circle(box.centre, 15), None, CREAM, 1.4), number(place, box.centre, 18, CREAM)]
