"""The panel of the spare dice, which shows the roll for the lead or a fight's rolls and targets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.dice.drawing.sprite import draw_dice
from game.dice.tray import Tray
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture, Text
from game.drawing.palette import CREAM, GOLD, GREEN, INK, NIGHT, RED, STONE
from game.drawing.theme import RADIUS, SMALL, TINY
from game.scenes.play.dice_throw import draw_tray
from game.tensai.rules import fighting
from game.tensai.rules.kinds import Number
from game.tensai.rules.position import Die
from game.tensai.table.camera import Camera
from game.tensai.table.emblems import badge
from game.tensai.table.event_animation import TRAY_ASPECT, TableAnimation
from game.tensai.table.felt import FELT
from game.ui.canvas import Canvas
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets import decorations
from game.ui.widgets.labels import numeral
from game.words import _

_CUP = 46  # the side of the square in which a spare die rolls
_ICON = 22  # the room for the sword or the shield
_NUMBERED = 12  # the most faces that a bar has room to name


class _Bar(NamedTuple):
    """One roll of a fight. The first `good` faces are those that the roller wants."""

    icon: str
    needs: str
    faces: tuple[Number, ...]
    good: int
    colours: tuple[str, str]  # of those faces, and of the rest
    rolled: Number | None
    verdict: str


def fight_size() -> Point:
    """Return the width and the height of the panel with both rolls of a fight."""
    return 336 + 128 * (enlargement() - 1), 68 + enlarged(36)


def draw_beside_table(canvas: Canvas, animation: TableAnimation, box: Box) -> None:
    """Draw the roll for the lead or the last fight, in their place beside the table."""
    if animation.on_table:
        canvas.draw(box, _placeholder)
    elif animation.rolls:
        _draw_fight(canvas, animation, box)
    else:
        box = Box.around(box.centre, box.w, box.w / TRAY_ASPECT)
        draw_tray(canvas, animation.tray, box, live=False)
        for side in () if animation.tray.moving else range(len(animation.tray.looks)):
            place = canvas.units(animation.tray.die_rect(side, canvas.pixels(box)))
            canvas.draw(Box.around(place.at(0.8, 0.8), 14), badge, animation.book.colours[side])


def draw_beside_fight(canvas: Canvas, animation: TableAnimation, camera: Camera) -> None:
    """Draw the fight that is being rolled, beside its two dice."""
    if animation.on_table and (place := place_beside_fight(animation, camera)):
        _draw_fight(canvas, animation, place)


def place_beside_fight(animation: TableAnimation, camera: Camera) -> Box | None:
    """Return the place next to a fight that hides neither of its dice, and least of the others."""
    if not animation.attack:
        return None

    def around(die: Die, spare: float) -> Box:
        return Box.around(camera.to_screen(die.x, die.y), 2 * die.reach * camera.scale + spare)

    pair = [animation.attack.defender, *filter(None, [animation.dice.get(animation.attack.attack.attacker)])]
    others = [around(die, 0) for die in animation.dice.values() if all(die.id != it.id for it in pair)]
    fight, (width, height) = around(pair[0], 36).union(around(pair[-1], 36)), fight_size()
    x, y = fight.centre
    centres = (
        (x, fight.y - height / 2),
        (x, fight.bottom + height / 2),
        (fight.right + width / 2, y),
        (fight.x - width / 2, y),
    )
    places = (Box.around(centre, width, height).within(camera.box.inset(4)) for centre in centres)
    return min(
        places, key=lambda it: (round(it.shared_area(fight)), sum(it.shared_area(die) for die in others))
    )


def _draw_fight(canvas: Canvas, animation: TableAnimation, box: Box) -> None:
    bars, rows = _bars(animation), box.inset(5).rows(2, 2)
    canvas.draw(box if len(bars) > 1 else rows[0].inset(-5), decorations.card)
    for index, (bar, line) in enumerate(zip(bars, rows, strict=False)):
        left, rest = line.cut_left(_CUP, 5)
        cup = Box.around(left.centre, _CUP)
        canvas.draw(cup, _cup)
        verdict = canvas.width(bar.verdict, SMALL.size, "bold")
        has_icon = _ICON + canvas.width(bar.needs, SMALL.size) + verdict <= rest.w  # The words come first.
        canvas.draw(rest, _roll_bar, bar, verdict, has_icon)
        if index < len(animation.rolls):
            _draw_spare(canvas, animation.rolls[index], cup)


def _draw_spare(canvas: Canvas, tray: Tray, cup: Box) -> None:
    """Draw a tray's one die so large that it fills its cup, where it moves only a little as it tumbles."""
    rect = canvas.pixels(cup)
    die = tray.figure(0, rect)
    spot, scale = paths.between(rect.center, die.spot, 0.3), 0.48 * rect.h / die.look.shape.reach
    draw_dice(canvas.surface, [replace(die, spot=spot, scale=scale, upright=True)], rect)


def _bars(animation: TableAnimation) -> Sequence[_Bar]:
    attack, defence = animation.attack, animation.defence
    if attack is None:
        return []
    die, faces, seen = attack.defender, attack.defender.kind.faces, animation.attack_seen
    hits, verdict = sum(face <= attack.target for face in faces), _("Hit") if attack.hit else _("Miss")
    needs = _("Any roll hits") if hits == len(faces) else _("Roll {n} or less to hit", n=attack.target)
    bars = [_Bar("sword", needs, faces, hits, (GOLD, STONE), attack.roll if seen else None, verdict * seen)]
    by_roll = animation.book.options.margin == "roll"
    if (seen and attack.hit) or not (seen or by_roll):
        margin = fighting.margin(by_roll, attack.attack.value, die.value, attack.target, attack.roll)
        safe = [face for face in faces if fighting.holds(die.value, face, margin)]
        needs = _("Roll {n} or less to hold", n=safe[-1]) if safe else _("Cannot hold")
        survives = _("Encircled") if animation.defender_encircled else _("Holds")
        verdict = "" if defence is None else survives if defence.held else _("Removed")
        rolled = defence.roll if defence else None
        bars.append(_Bar("shield", needs, faces, len(safe), (GREEN, RED), rolled, verdict))
    return bars


def _cup(box: Box) -> Figure:
    return [Path(paths.rounded(box, 6), FELT, INK, 1)]


def _placeholder(box: Box) -> Figure:
    return [Path(paths.rounded(box, RADIUS), NIGHT, opacity=0.3), Picture("sword", box.centre, 44, 0.5)]


def _roll_bar(box: Box, bar: _Bar, verdict_width: float, has_icon: bool) -> Figure:
    words, strip = box.inset(0, 1).cut_top(box.h / 2 - 2, 2)
    sign, words = words.cut_left(_ICON * has_icon)
    verdict, words = words.cut_right(verdict_width)
    figure: Figure = [
        *([Picture(bar.icon, sign.centre, 18)] if has_icon else []),
        SMALL.soft.text(bar.needs, words, name=True),
        SMALL.bold.text(bar.verdict, verdict, "right"),
    ]
    cells = strip.inset(2, 1).columns(len(bar.faces))
    for index, (face, cell) in enumerate(zip(bar.faces, cells, strict=True)):
        fill = bar.colours[index >= bar.good]
        # The faces that fail are lower too, so that colour is not their only sign.
        block = cell.inset(min(0.8, cell.w / 8), 0 if index < bar.good else 2.5)
        figure.append(Path(paths.rounded(block, min(2, block.w / 2)), fill))
        if len(bar.faces) <= _NUMBERED:
            figure.append(
                numeral(str(face), cell.centre, TINY.coloured(INK if fill in (GOLD, STONE) else CREAM))
            )
    if bar.rolled is not None:
        cell = cells[bar.faces.index(bar.rolled)]
        mark = Box.around(cell.centre, max(cell.w, enlarged(20)), cell.h + 4)
        figure = [it for it in figure if not (isinstance(it, Text) and mark.contains(it.box.centre))]
        figure += [
            Path(paths.rounded(mark, 5), NIGHT, CREAM, 1.5),
            numeral(str(bar.rolled), mark.centre, TINY.coloured(CREAM)),
        ]
    return figure
