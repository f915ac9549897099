"""The ring of buttons round the selected die, one for each way that it can go."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import ADVISED, CREAM, NIGHT, RED
from game.drawing.theme import BODY, TINY
from game.tensai.rules import beats, odds
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Block, Landing, near, tipped, try_tip
from game.tensai.rules.wording import refusals
from game.tensai.table import die_notes, spacing
from game.tensai.table.camera import Camera
from game.tensai.table.markings import marks
from game.tensai.table.markings.label_placing import clear_place, draw_line, shared_area
from game.ui.canvas import NOWHERE, Canvas, Priority, Spot
from game.ui.input.focus_order import following
from game.ui.text.typesetting import enlarged
from game.ui.widgets.labels import numeral

_ROOMY = 85  # degrees between arrows, from which one can step aside without meeting the next
_ASIDE = (0, 8, -8, 16, -16, 24, -24)  # units


class Arrow(NamedTuple):
    """A button beside a die. A tip has one landing, a leap one for each face, and a blocked tip none."""

    id: str
    direction: float
    landings: tuple[Landing, ...]
    chance: Fraction | None = None  # of a removal, if it attacks
    risk: Fraction = Fraction(0)  # of losing the die before it tips again
    block: Block | None = None
    beside: tuple[Die, ...] = ()  # the dice whose numerals it might cover
    wished: Die | None = None  # where a blocked tip would have led

    @property
    def blocked(self) -> str:
        return refusals.blocked(self.block) if self.block is not None else ""


def arrows_of(book: Rulebook, position: Position, die: Die) -> list[Arrow]:
    ways = beats.ways(book, position, die)
    if leaps := dict.fromkeys(way.over for way in ways if way.over):
        groups = (tuple(way for way in ways if way.over == over) for over in leaps)
        return [Arrow(f"leap:{group[0].over}", group[0].direction, group) for group in groups]
    arrows = []
    for way in ways:
        blows, beside = odds.blows(book, position, way), tuple(near(position.dice, way.after, die.reach))
        chance = odds.any_removal_chance(blows) if blows else None
        risk = odds.loss_chance(odds.dangers_after(book, position, way))
        arrows.append(Arrow(f"way:{way.move}", way.direction, (way,), chance, risk, beside=beside))
    for index, tip in enumerate(die.rest.tips):
        block = try_tip(book, position.dice, die, tip, position.beat)
        if isinstance(block, Block) and all(way.tip is not tip for way in ways):
            wished = tipped(die, tip, position.beat)
            arrows.append(
                Arrow(f"blocked:{index}", die.heading + tip.bearing, (), block=block, wished=wished)
            )
    return arrows


def barriers(camera: Camera, die: Die, arrows: Sequence[Arrow]) -> dict[str, Point]:
    """Return where each blocked arrow's bar lies: along the die's own edge, clear of every numeral."""
    centre = camera.to_screen(die.x, die.y)
    return {
        arrow.id: paths.towards(
            centre, -arrow.direction, max(spacing.rim(die, arrow.direction), 0.75 * die.reach) * camera.scale
        )
        for arrow in arrows
        if not arrow.landings
    }


def draw_arrows(
    canvas: Canvas,
    camera: Camera,
    die: Die,
    arrows: Sequence[Arrow],
    click: Callable[[Arrow], None] | None,
    advised: Move | None = None,
    dice: Sequence[Die] = (),
    dimmed: bool = False,
) -> None:
    """Draw the arrows, with their odds clear of `dice`. With no `click` they cannot be clicked.

    They are faint beside one that is pointed at or advised, and all are if `dimmed`.
    """
    ordered = sorted(arrow.direction % 360 for arrow in arrows)
    gaps = ((b - a) % 360 or 360 for a, b in zip(ordered, ordered[1:] + ordered[:1], strict=True))
    closest = min(gaps, default=360)
    size = _diameter()
    apart = (size + 3) / (2 * math.sin(math.radians(min(180, max(25, closest)) / 2)))
    distance = max(die.reach * camera.scale + size / 2 + 7, apart)
    best = [arrow.id for arrow in arrows if any(way.move == advised for way in arrow.landings)]
    emphasised = best + [arrow.id for arrow in arrows if canvas.pointer.over == arrow.id]
    faint = 1 if canvas.pointer.by_keys and not dimmed else 0.4  # The focus is always on one of them.
    edge = 2.2 * die.reach * camera.scale * math.sin(math.pi / max(2, len(die.rest.tips)))
    bar = round(min(28, max(14, edge)))  # No longer than the edge that it bars.
    centres = barriers(camera, die, arrows)
    for arrow in (arrow for arrow in arrows if arrow.landings):
        centre = paths.towards(camera.to_screen(die.x, die.y), -arrow.direction, distance)
        if arrow.beside and closest >= _ROOMY:
            aside = _aside(die, arrow.beside, arrow.direction, distance, camera.scale, size)
            centre = paths.towards(centre, 90 - arrow.direction, aside)
        centres[arrow.id] = Box.around(centre, size + 6).within(camera.box).centre
    figures = {arrow.id: _figures(arrow) for arrow in arrows}
    taken = [
        Box.around(camera.to_screen(it.x, it.y), 1.7 * it.reach * camera.scale) for it in near(dice, die, 80)
    ]
    taken += [Box.around(camera.to_screen(die.x, die.y), 2 * die.reach * camera.scale)]
    taken += [Box.around(centre, size + 4) for centre in centres.values()]
    alphas = {it.id: faint if dimmed or (emphasised and it.id not in emphasised) else 1 for it in arrows}
    for arrow in (arrow for arrow in arrows if any(figures[arrow.id])):
        tag_size = marks.odds_size(*figures[arrow.id])
        taken.append(
            tag := clear_place(centres[arrow.id], tag_size, -arrow.direction, tuple(taken), camera.box)
        )
        if alphas[arrow.id] == 1:
            draw_line(canvas, centres[arrow.id], tag.centre, CREAM, 1.5)
        canvas.draw(tag, marks.odds, *figures[arrow.id], alpha=alphas[arrow.id])
        if click:
            canvas.add(Spot(arrow.id, tag, partial(click, arrow)))
    for arrow in arrows:
        box = Box.around(centres[arrow.id], size + 6 if arrow.landings else 18).within(camera.box)
        direction, alpha = round(-arrow.direction), alphas[arrow.id]
        if click:
            spot = Spot(arrow.id, box, partial(click, arrow), lit=bool(arrow.landings))
            spot.priority = Priority.HINT if arrow.id in best else Priority.PIECE
            spot.part_of = f"die:{die.id}"
            canvas.add(spot)
        if arrow.landings:
            label = str(arrow.landings[0].after.face) if arrow.landings[0].tip else "?"
            fill = ADVISED if arrow.id in best else CREAM
            canvas.draw(box.inset(-12), _arrow, direction, label, bool(arrow.risk), fill, alpha=alpha)
        else:
            canvas.draw(Box.around(box.centre, bar), marks.barrier, direction, alpha=alpha)
    spots = [spot for spot in canvas.spots if spot.id.startswith("die:")]
    if due := following(spots, f"die:{die.id}", backwards=False):
        canvas.add(Spot("next-die", NOWHERE, due.click, keys=(pygame.K_n,)))


@lru_cache(maxsize=64)
def _aside(
    die: Die, others: tuple[Die, ...], direction: float, distance: float, scale: float, size: float
) -> int:
    """Return how far an arrow must move to its right to hide as little of any numeral as it can."""
    numerals = [
        spacing.drawn_numeral(other, scale).moved((other.x - die.x) * scale, (die.y - other.y) * scale)
        for other in others
    ]

    def hidden(aside: int) -> float:
        centre = paths.towards(paths.towards((0, 0), -direction, distance), 90 - direction, aside)
        parts = Box.around(centre, size - 2), Box.around(paths.towards(centre, -direction, size / 2 + 3), 12)
        return sum(shared_area(part, numeral) for part in parts for numeral in numerals)

    return min(_ASIDE, key=hidden)


def _diameter() -> float:
    return 14 + enlarged(16)


def _figures(arrow: Arrow) -> tuple[str, str]:
    """Return an arrow's chance of a removal and its risk as texts, each empty if there is none."""
    chance = "" if arrow.chance is None else die_notes.percent(arrow.chance)
    return chance, die_notes.percent(arrow.risk) if arrow.risk else ""


def _arrow(box: Box, direction: int, label: str, risky: bool, fill: str) -> Figure:
    centre, radius = box.centre, _diameter() / 2 - 1
    ends = [paths.towards(centre, direction + turn, radius - 0.5) for turn in (-48, 48)]
    point = paths.line([ends[0], paths.towards(centre, direction, radius + 10), ends[1]], closed=True)
    d = paths.circle(centre, radius)
    return [
        *(Path(part, None, RED if risky else NIGHT, 5 if risky else 3) for part in (point, d)),
        *(Path(part, fill) for part in (point, d)),
        numeral(label, centre, BODY if len(label) < 3 else TINY),
    ]
