"""The coach's advice: its words on a card, and numbers on the dice and the places that it means."""

from collections import Counter
from collections.abc import Callable, Collection

from game.coach.protocol import Advice
from game.drawing import paths
from game.drawing.box import Box, Point
from game.drawing.figure import Figure, Path, Picture
from game.drawing.palette import CREAM, GREEN, mix
from game.drawing.theme import SMALL, TIGHT
from game.dungeon.cards.shapes import cell
from game.dungeon.play.selection import Place
from game.dungeon.play.table.table import Table, areas
from game.dungeon.play.turn_in_words import numbered
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.moves import End, Keep, Move
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet import symbols
from game.ui.canvas import Canvas, Spot
from game.ui.grids import flow
from game.ui.layout import Custom, Item, aligned, column, drawing, grow, pad, row, stack
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.ui.widgets.controls import Button, Hotspot
from game.ui.widgets.labels import Label, icon
from game.ui.widgets.panels import card
from game.ui.widgets.scroll import Scroll
from game.words import _

_BADGE = 20
_BONUS = "+"


class Hint:
    """One piece of advice in one position. Each of its steps uses one die."""

    def __init__(self, engine: DungeonEngine, view: Position, advice: Advice[Move]) -> None:
        self._engine, self._book, self._view, self._advice = engine, engine.book, view, advice
        self._steps = list(numbered(engine.book, view, advice.moves))

    def card(self, scroll: Scroll, play_step: Callable[[], object] | None = None) -> Item:
        """Return the reason, the step to take now, and the later steps' dice, whose tips say more."""
        (order, use, _place), *later = self._steps
        reason = self._advice.reason
        step = row(aligned(self._signs(order, use.face)), grow(Label(use.text, SMALL, name=True)), gap=TIGHT)
        words = column(
            pad(Label(reason, SMALL.coloured(GREEN), name=True), 2, 0),
            cell(pad(step, 2, 1), mix(CREAM, GREEN, 0.15)),
            gap=2,
        )
        then = [self._later_step(at, order, it.face, it.text) for at, (order, it, _place) in enumerate(later)]
        button = (
            Button("play-step", _("Play this step"), play_step, "main", small=True) if play_step else None
        )
        foot = flow(
            row(Label(_("Then"), SMALL.italic.coloured(GREEN)), then, align="centre") if then else None,
            grow(aligned(button, "end")) if button else None,
            row_gap=2,
        )
        body = column(grow(scroll.around(words)), pad(foot, 2, 0), gap=3)
        tip = tooltips.says(_("Hint"), reason, *(use.text for _order, use, _place in self._steps))
        return Hotspot("advice", card(body, CREAM, GREEN, raised=True, padding=(5, 5)), tip=tip)

    def draw_marks(self, canvas: Canvas, table: Table, spent: Collection[int]) -> None:
        """Draw the route, and number the dice and the places, or else ring the cards to keep."""
        sheet, after = areas(canvas.box).sheet, self._view
        for move in self._advice.moves:
            after = after if isinstance(move, End) else self._engine.apply(after, move)[0]
        table.sheet.show_route(canvas, sheet, self._view.party, after.party)
        if isinstance(keep := self._advice.moves[0], Keep):
            for spot in filter(
                None, map(canvas.spot, (f"objective:{keep.objective}", f"power:{keep.power}"))
            ):
                with canvas.clipped(spot.viewport.box if spot.viewport else canvas.box):
                    canvas.draw(spot.box.inset(-4), _ring)
        else:
            self._number_places(canvas, table, sheet)
            self._number_dice(canvas, table, spent)

    def _number_places(self, canvas: Canvas, table: Table, sheet: Box) -> None:
        badges = [(place, order) for order, _use, place in self._steps if place]
        badges += [(place, _BONUS) for place in dict.fromkeys(self._steps[0][1].bonuses)]
        earlier = Counter[Place]()
        for place, label in badges:
            centre = _badge_centre(place, table.sheet.places[place][0].moved(*sheet[:2]), earlier[place])
            canvas.draw(Box.around(centre, enlarged(_BADGE)), _badge, label)
            earlier[place] += 1

    def _number_dice(self, canvas: Canvas, table: Table, spent: Collection[int]) -> None:
        roll = self._view.roll
        left = [die for die in range(len(roll)) if die not in spent]
        for order, use, _place in self._steps:
            if (die := next((die for die in left if roll[die] == use.face), None)) is not None:
                left.remove(die)
                box = canvas.units(table.dice.tray.die_rect(die, canvas.pixels(table.tray_box)))
                shift = (_BADGE - enlarged(_BADGE)) / 2  # A larger badge covers no more of the die.
                canvas.draw(
                    Box.around(box.at(0.08, 0.1), enlarged(_BADGE)).moved(shift, shift), _badge, order
                )

    def _signs(self, order: str, face: str | None) -> Item:
        side = enlarged(_BADGE - 1)
        die = drawing(_die, self._book, face, width=side, height=side) if face else icon("pencil", side)
        return row(drawing(_badge, order, width=side, height=side) if order else None, die, gap=2)

    def _later_step(self, index: int, order: str, face: str | None, text: str) -> Item:
        def draw(canvas: Canvas, box: Box) -> None:
            canvas.add(Spot(f"advice:{index}", box, tip=tooltips.says(_("Then"), text), tip_at_once=True))

        return stack(self._signs(order, face), Custom(draw))


def _badge_centre(place: Place, box: Box, earlier: int) -> Point:
    """A badge goes on a picture or in a margin, so that it hides no words or figures."""
    shift = earlier * (enlarged(_BADGE) - 2)
    if place.kind == "room":
        return box.x + 9, box.bottom - 11 - shift
    return (box.x - 8 if place.kind == "potions" else box.x + 9), box.y + 11 + shift


def _badge(box: Box, label: str) -> Figure:
    fill, ink = (CREAM, GREEN) if label == _BONUS else (GREEN, CREAM)
    disc = Path(paths.circle(box.centre, box.w / 2), fill, ink, 1.8)
    return [disc, SMALL.figures.coloured(ink).text(label, box, "centre")]


def _ring(box: Box) -> Figure:
    outline, bulb = paths.rounded(box, 12), (box.x + 18, box.y + 14)
    return [
        Path(outline, None, CREAM, 7),
        Path(outline, None, GREEN, 4),
        Path(paths.circle(bulb, 14), GREEN, CREAM, 2),
        Picture("ui-hint", bulb, 19, ink=CREAM),
    ]


def _die(box: Box, book: Rulebook, face: str) -> Figure:
    colour = book.colours[book.faces[face].colour].colour
    return symbols.small_die(box.centre, box.w, colour, symbols.face(book, face))
