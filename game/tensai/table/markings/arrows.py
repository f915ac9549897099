"""The ring of buttons round the selected die, one for each way that it can go."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import pygame

from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path
from game.drawing.palette import ADVISED, CREAM, NIGHT, RED
from game.drawing.theme import BODY, TINY
from game.tensai.rules import beats
from game.tensai.rules.analysis.combinations import Combination
from game.tensai.rules.analysis.forecast import Forecast, forecast, with_follow_up
from game.tensai.rules.engine import TensaiEngine
from game.tensai.rules.moves import Move
from game.tensai.rules.position import Die, Phase, Position
from game.tensai.rules.rulebook import Rulebook
from game.tensai.rules.tipping import Block, Landing, near, tipped, touching, try_tip
from game.tensai.rules.wording import refusals
from game.tensai.table import die_notes, spacing
from game.tensai.table.camera import Camera
from game.tensai.table.markings import arrow_placing, marks
from game.tensai.table.markings.arrow_placing import Place, Wanted
from game.ui.canvas import NOWHERE, Canvas, Priority, Spot
from game.ui.input.focus_order import following
from game.ui.widgets.labels import numeral
from game.words import _

_NECK = 5  # units across the band that joins odds to their arrow
_IN_THE_WAY = 200  # units from the selected die, within which a die may lie under an arrow or its odds


class Arrow(NamedTuple):
    """A button beside a die. A tip has one landing, a leap one for each face, and a blocked tip none."""

    id: str
    direction: float
    landings: tuple[Landing, ...]
    forecast: Forecast | None = None  # of a tip, unless its odds are kept back
    block: Block | None = None
    wished: Die | None = None  # where a blocked tip would have led
    met: frozenset[str] = frozenset()  # the ids of the dice that the tip lands against
    best: bool = False  # its combination is the due dice's likeliest removal, and outweighs its risk

    @property
    def blocked(self) -> str:
        return refusals.blocked(self.block) if self.block is not None else ""

    @property
    def chance(self) -> Fraction | None:
        """The chance of removing an enemy, if the tip attacks, encircles or begins a combination."""
        it = self.forecast
        return it.chance if it and (it.blows or it.chance) else None

    @property
    def risk(self) -> Fraction:
        """The risk of losing the die before it tips again."""
        return self.forecast.risk if self.forecast else Fraction(0)

    @property
    def encircled(self) -> list[Die]:
        """The dice, of any side, that the tip may leave with no way out."""
        return [it.die for it in self.forecast.encircled] if self.forecast else []

    @property
    def combination(self) -> Combination | None:
        return self.forecast.combination if self.forecast else None

    def without_odds(self) -> "Arrow":
        """Return the arrow with nothing on it that tells how good its tip is."""
        return self._replace(forecast=None, best=False)


def arrows_of(book: Rulebook, position: Position, die: Die) -> list[Arrow]:
    ways = beats.ways(book, position, die)
    if leaps := dict.fromkeys(way.over for way in ways if way.over):
        groups = (tuple(way for way in ways if way.over == over) for over in leaps)
        return [
            Arrow(f"leap:{it[0].over}", it[0].direction, it, met=frozenset({it[0].over})) for it in groups
        ]
    arrows = []
    for way in ways:
        met = frozenset(it.id for it in touching(book, way.applied(position.dice), way.after))
        arrows.append(Arrow(f"way:{way.move}", way.direction, (way,), forecast(book, position, way), met=met))
    for index, tip in enumerate(die.rest.tips):
        block = try_tip(book, position.dice, die, tip, position.beat)
        if isinstance(block, Block) and all(way.tip is not tip for way in ways):
            wished = tipped(die, tip, position.beat)
            arrows.append(
                Arrow(f"blocked:{index}", die.heading + tip.bearing, (), block=block, wished=wished)
            )
    return arrows


def with_combinations(
    engine: TensaiEngine, position: Position, arrows: Mapping[str, Sequence[Arrow]]
) -> dict[str, list[Arrow]]:
    """Return the due dice's arrows, each with the combination that its tip begins at no cost of a die."""
    due = position.due(position.seat) if position.phase is Phase.TIP else []
    tips = [arrow for die in due for arrow in arrows.get(die.id, ()) if arrow.id.startswith("way:")]
    found = {it.id: with_follow_up(engine, position, it.landings[0]) for it in tips}
    single = max((it.alone for it in found.values()), default=0)
    worthwhile = {id: it.chance for id, it in found.items() if it.combination and it.chance > it.risk}
    best = {id for id, chance in worthwhile.items() if single < chance == max(worthwhile.values())}
    return {
        die: [it._replace(forecast=found.get(it.id, it.forecast), best=it.id in best) for it in own]
        for die, own in arrows.items()
    }


def prospect_mark(arrows: Iterable[Arrow]) -> Callable[[Box], Figure] | None:
    """Return the mark for a due die whose arrows are not shown, if one of them could remove an enemy."""
    tips = [arrow for arrow in arrows if arrow.landings]
    if any(arrow.best for arrow in tips):
        return marks.best_combination
    return marks.can_attack if any(it.chance is not None for it in tips) else None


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
    worn: Collection[Box] = (),
    buttons: Collection[Box] = (),
) -> None:
    """Draw the arrows, clear of `dice`, of the marks `worn` and of the `buttons` that lie over the table.

    With no `click` they cannot be clicked. They are faint beside one that is pointed at or advised, and all
    are if `dimmed`.
    """
    best = [arrow.id for arrow in arrows if any(way.move == advised for way in arrow.landings)]
    emphasised = best + [arrow.id for arrow in arrows if canvas.pointer.over == arrow.id]
    faint = 1 if canvas.pointer.by_keys and not dimmed else 0.4  # The focus is always on one of them.
    edge = 2.2 * die.reach * camera.scale * math.sin(math.pi / max(2, len(die.rest.tips)))
    bar = round(min(28, max(14, edge)))  # No longer than the edge that it bars.
    bars = {id: Box.around(centre, bar) for id, centre in barriers(camera, die, arrows).items()}
    marked = [*worn, *(box.inset(0.15 * bar) for box in bars.values())]
    places = _places(camera, die, arrows, dice, marked, buttons, best)
    for arrow in sorted(arrows, key=lambda it: it.id in places):
        alpha = faint if dimmed or (emphasised and arrow.id not in emphasised) else 1
        direction, place = round(-arrow.direction), places.get(arrow.id)
        if place and place.odds:
            if alpha == 1:
                end = Box(*place.centre, 0, 0).within(place.odds.inset(6))[:2]
                near_by = math.dist(place.centre, end) < 2.5 * place.radius
                _draw_line(canvas, place.centre, end, CREAM, _NECK if near_by else 1.5)
            canvas.draw(place.odds, marks.odds, _figures(arrow), alpha=alpha)
            if click:
                canvas.add(Spot(arrow.id, place.odds, partial(click, arrow)))
        if place:
            box = Box.around(place.centre, 2 * place.radius + 6)
            label = str(arrow.landings[0].after.face) if arrow.landings[0].tip else "?"
            look = place.radius, direction, label, bool(arrow.risk), ADVISED if arrow.id in best else CREAM
            canvas.draw(box.inset(-arrow_placing.HEAD - 2), _arrow, *look, alpha=alpha)
        else:
            box = Box.around(bars[arrow.id].centre, 18).within(camera.box)
            canvas.draw(Box.around(box.centre, bar), marks.barrier, direction, alpha=alpha)
        if click:
            spot = Spot(arrow.id, box, partial(click, arrow), lit=bool(place), part_of=f"die:{die.id}")
            spot.priority = Priority.HINT if arrow.id in best else Priority.PIECE
            canvas.add(spot)
    spots = [spot for spot in canvas.spots if spot.id.startswith("die:")]
    if due := following(spots, f"die:{die.id}", backwards=False):
        canvas.add(Spot("next-die", NOWHERE, due.click, keys=(pygame.K_n,)))


def _places(
    camera: Camera,
    die: Die,
    arrows: Sequence[Arrow],
    dice: Sequence[Die],
    worn: Iterable[Box],
    buttons: Iterable[Box],
    advised: Collection[str],
) -> dict[str, Place]:
    """Return where on the screen each arrow that is not blocked lies, with its odds."""
    x, y = camera.to_screen(die.x, die.y)
    ways = [arrow for arrow in arrows if arrow.landings]
    found = arrow_placing.place_arrows(
        die,
        tuple(Wanted(it.direction, it.met, marks.odds_size(_figures(it)), it.id in advised) for it in ways),
        tuple(near(dice, die, _IN_THE_WAY / camera.scale)),
        frozenset(Box(*map(round, box.moved(-x, -y))) for box in worn),
        frozenset(Box(*map(round, box.moved(-x, -y))) for box in buttons),
        Box(*map(round, camera.box.inset(1).moved(-x, -y))),
        camera.scale,
        arrow_placing.radii(),
    )
    return {
        arrow.id: it._replace(
            centre=(it.centre[0] + x, it.centre[1] + y), odds=it.odds and it.odds.moved(x, y)
        )
        for arrow, it in zip(ways, found, strict=True)
    }


def _figures(arrow: Arrow) -> tuple[marks.OddsRow, ...]:
    """Return the rows of an arrow's odds. A combination's chance includes the attack that begins it."""
    rows, side = list[marks.OddsRow](), arrow.landings[0].after.side
    if arrow.chance is not None:
        chance = die_notes.percent(arrow.chance)
        rows.append(("best" if arrow.best else "combination" if arrow.combination else "attack", chance))
    if any(die.side != side for die in arrow.encircled):
        rows.append(("encircles", _("Encircles")))
    if own := [it.chance for it in arrow.forecast.encircled if it.die.side == side] if arrow.forecast else []:
        rows.append(("encircled", _("Loses a die") if max(own) == 1 else die_notes.percent(max(own))))
    if arrow.risk:
        rows.append(("risk", die_notes.percent(arrow.risk)))
    return tuple(rows)


def _arrow(box: Box, radius: float, direction: int, label: str, risky: bool, fill: str) -> Figure:
    d = paths.line(arrow_placing.outline(box.centre, radius, direction), closed=True)
    roomy = radius == arrow_placing.radii()[0] and len(label) < 3
    return [
        Path(d, None, RED if risky else NIGHT, 4 if risky else 3),
        Path(d, fill),
        numeral(label, box.centre, BODY if roomy else TINY),
    ]


def _draw_line(canvas: Canvas, start: Point, end: Point, colour: str, width: float) -> None:
    """Draw a line with a dark edge, which shows on the felt and on any die."""
    a, b = (pygame.Vector2(point) * canvas.scale for point in (start, end))
    for ink, thickness in ((NIGHT, width + 1.5), (colour, width)):
        pygame.draw.aaline(canvas.surface, ink, a, b, max(1, round(thickness * canvas.scale)))
