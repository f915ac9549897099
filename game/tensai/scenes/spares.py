"""The spare dice: the roll for the lead, and a fight's rolls against what they had to be."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dice.felt import empty_tray
from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Picture, Shadow, Text
from game.drawing.palette import CARD, CREAM, GOLD, GREEN, INK, NIGHT, RED, SOFT_INK, STONE
from game.scenes.throwing import draw_tray
from game.tensai.rules import fighting
from game.tensai.rules.kinds import Number
from game.tensai.scenes.camera import Camera
from game.tensai.scenes.emblems import badge
from game.tensai.scenes.labels import shared_area
from game.tensai.scenes.marks import snug
from game.tensai.scenes.show import Show
from game.ui.canvas import Canvas
from game.words import _

_STAGE = (290, 108)
_NUMBERED = 12  # the most faces that a bar has room to name


class _Bar(NamedTuple):
    """One roll. The faces up to `good` are what the roller wants."""

    icon: str
    needs: str
    faces: tuple[Number, ...]
    good: int
    colours: tuple[str, str]  # of those faces, and of the rest
    rolled: Number | None
    verdict: str


def draw_spares(canvas: Canvas, show: Show, box: Box) -> None:
    """Draw the roll for the lead or the last fight, in their place beside the table."""
    if show.staged:
        canvas.draw(box, _away)
    elif show.rolls:
        _draw_fight(canvas, show, box)
    else:
        draw_tray(canvas, show.tray, box, live=False)
        for side in () if show.tray.moving else range(len(show.tray.looks)):
            place = canvas.units(show.tray.die_rect(side, canvas.pixels(box)))
            canvas.draw(Box.around(place.at(0.8, 0.8), 14), badge, show.book.colours[side])


def draw_stage(canvas: Canvas, show: Show, camera: Camera) -> None:
    """Draw the fight that is being rolled, beside its two dice."""
    if show.staged and (place := stage(show, camera)):
        _draw_fight(canvas, show, place)


def stage(show: Show, camera: Camera) -> Box | None:
    """The place above, below or beside a fight that hides neither of its dice."""
    if not show.attack:
        return None
    pair = [show.attack.defender, *filter(None, [show.dice.get(show.attack.attack.attacker)])]
    boxes = [Box.around(camera.to_screen(it.x, it.y), 2 * it.reach * camera.scale + 36) for it in pair]
    fight, (width, height) = boxes[0].union(boxes[-1]), _STAGE
    x, y = fight.centre
    centres = (
        (x, fight.y - height / 2),
        (x, fight.bottom + height / 2),
        (fight.right + width / 2, y),
        (fight.x - width / 2, y),
    )
    places = (Box.around(centre, *_STAGE).within(camera.box.inset(4)) for centre in centres)
    return min(places, key=lambda place: round(shared_area(place, fight)))


def _draw_fight(canvas: Canvas, show: Show, box: Box) -> None:
    canvas.draw(box, _plaque)
    for index, (bar, row) in enumerate(zip(_bars(show), box.inset(5).rows(2, 2), strict=False)):
        cup, rest = row.cut_left(row.h, 6)
        if index < len(show.rolls):
            draw_tray(canvas, show.rolls[index], cup, live=False)
        else:
            canvas.surface.blit(empty_tray(canvas.pixels(cup).size), canvas.pixels(cup))
        canvas.draw(rest, _bar, bar)


def _bars(show: Show) -> Sequence[_Bar]:
    attack, defence = show.attack, show.defence
    if attack is None:
        return []
    die, faces, seen = attack.defender, attack.defender.kind.faces, show.attack_seen
    hits, verdict = sum(face <= attack.target for face in faces), _("Hit") if attack.hit else _("Miss")
    needs = _("Hits on {n} or less", n=attack.target)
    bars = [_Bar("sword", needs, faces, hits, (GOLD, STONE), attack.roll if seen else None, verdict * seen)]
    by_roll = show.book.options.margin == "roll"
    if (seen and attack.hit) or not (seen or by_roll):
        margin = fighting.margin(by_roll, attack.attack.value, die.value, attack.target, attack.roll)
        safe = [face for face in faces if fighting.holds(die.value, face, margin)]
        needs = _("Holds on {n} or less", n=safe[-1]) if safe else _("Cannot hold")
        verdict = "" if defence is None else _("It stays") if defence.held else _("Removed")
        bars.append(_Bar("shield", needs, faces, len(safe), (GREEN, RED), defence and defence.roll, verdict))
    return bars


def _plaque(box: Box) -> Figure:
    return [Shadow(box, 4), Path(paths.rounded(box, 8), CARD, INK, 1.4)]


def _away(box: Box) -> Figure:
    return [Path(paths.rounded(box, 8), NIGHT, opacity=0.3), Picture("sword", box.centre, 44, 0.5)]


def _bar(box: Box, bar: _Bar) -> Figure:
    words, strip = box.inset(0, 1).cut_top(20, 3)
    icon, words = words.cut_left(20, 3)
    verdict, words = words.cut_right(72)
    figure: Figure = [
        Picture(bar.icon, icon.centre, 18),
        Text(bar.needs, words, 14, colour=SOFT_INK),
        Text(bar.verdict, verdict, 16, "bold", align="right"),
    ]
    cells = strip.inset(2, 1).columns(len(bar.faces))
    for index, (face, cell) in enumerate(zip(bar.faces, cells, strict=True)):
        fill = bar.colours[index >= bar.good]
        # The faces that fail are lower too, so that colour is not their only sign.
        block = cell.inset(min(0.8, cell.w / 8), 0 if index < bar.good else 2.5)
        figure.append(Path(paths.rounded(block, min(2, block.w / 2)), fill))
        if len(bar.faces) <= _NUMBERED:
            figure.append(snug(str(face), cell.centre, INK if fill in (GOLD, STONE) else CREAM))
    if bar.rolled is not None:
        cell = cells[bar.faces.index(bar.rolled)]
        mark = Box.around(cell.centre, max(cell.w, 24), cell.h + 4)
        figure = [it for it in figure if not (isinstance(it, Text) and mark.contains(it.box.centre))]
        figure += [Path(paths.rounded(mark, 5), NIGHT, CREAM, 1.5), snug(str(bar.rolled), mark.centre, CREAM)]
    return figure
