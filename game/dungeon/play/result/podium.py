"""The podium, whose steps rise as the glory is counted and then change places to show the ranking."""

from collections.abc import Sequence

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, LIGHT
from game.drawing.theme import BODY, GAP, HEADING, SMALL, TIGHT, TITLE
from game.dungeon.play.hall_figures import counter, name_figure
from game.dungeon.play.table.players import SeatedPlayer, medallion
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged
from game.ui.widgets import decorations
from game.ui.widgets.labels import line_height, numeral
from game.ui.widgets.victory import STEP_CAP, podium_step, shine

_WIDEST = 170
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
    """Draw each party's step, at full height for `most` glory. As `ranked` goes to 1, they change places."""
    count = len(members)
    name_style = (HEADING if count <= 4 else BODY if count <= 6 else SMALL).bold
    glory_style = TITLE if count <= 5 else BODY
    width, line = min(box.w / count, _WIDEST), line_height(name_style)
    # Names that are too wide for their steps lie under the podium instead, on two lines by turns.
    beneath = count > 2 and any(canvas.width(it.name, name_style.size, "bold") > width - 6 for it in members)
    names, box = box.cut_bottom(2 * line + TIGHT if beneath else 0)
    columns = Box.around(box.centre, width * count, box.h).columns(count, TIGHT)
    glory_top = STEP_CAP + TIGHT + (0 if beneath else line)
    lowest = glory_top + line_height(glory_style) + GAP
    order = sorted(range(count), key=places.__getitem__)
    order = [*order[1::2][::-1], *order[::2]]  # The winner in the middle, and the rest by turns to each side.
    side = min(120, columns[0].w - 8)
    rise = box.h - lowest - side * 1.45
    steps = []
    for at, total in enumerate(totals):
        start, end = columns[at], columns[order.index(at)]
        height = lowest + rise * max(0, min(1, total / most)) ** 2
        steps.append(start.moved((end.x - start.x) * ranked, 0).cut_bottom(height)[0])
    faces = [Box.around((step.centre[0], step.y - side / 2), side) for step in steps]
    for face, place in zip(faces, places, strict=True):
        if ranked and place == 1:
            canvas.draw(Box.around(face.centre, 300), shine, alpha=ranked)
    for member, total, place, step, face in zip(members, totals, places, steps, faces, strict=True):
        with canvas.clipped(step.inset(-4, 0)):
            canvas.draw(step._replace(h=box.h), podium_step, member.ink)
        name = Box(step.x, step.y + STEP_CAP + 2, step.w, line)
        if beneath:
            at = members.index(member)
            level = at % 2 * (1 - ranked) + order.index(at) % 2 * ranked
            name = name.inset(-width / 2, 0)._replace(y=names.y + TIGHT + level * line)
        canvas.draw(name, name_figure, member.name, name_style.coloured(CREAM))
        glory = Box(step.x + 2, step.y + glory_top, step.w - 4, line_height(glory_style))
        canvas.draw(glory, counter, "star", round(total), glory_style.coloured(LIGHT))
        canvas.draw(face, medallion, member)
        if ranked and count > 1 and place == 1:
            canvas.draw(
                face.inset(side * 0.2).moved(0, -side * 0.66), decorations.picture, "crown", alpha=ranked
            )
        if ranked and count > 1 and step.h > lowest + 48:
            canvas.draw(Box(step.x, step.y + lowest - TIGHT, step.w, 48), _place, place, alpha=ranked)


def _place(box: Box, place: int) -> Figure:
    if place in _MEDALS:
        return [Picture(_MEDALS[place], box.centre, box.h)]
    ring = Path(paths.circle(box.centre, enlarged(15)), None, CREAM, 1.4)
    return [ring, numeral(place, box.centre, BODY.coloured(CREAM))]
