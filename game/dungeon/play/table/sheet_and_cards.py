"""A sheet and the cards beside it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.dungeon.cards import bosses, frame, goals_and_powers, twists
from game.dungeon.cards.races import Standing
from game.dungeon.play.table.arrangement import Arrangement
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.bosses import prospect
from game.dungeon.rules.position import Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import tally
from game.dungeon.sheet import pawns
from game.ui.canvas import NOWHERE, Canvas, Spot
from game.ui.text.typesetting import enlarged
from game.ui.widgets import tooltips
from game.words import listed


class _Card(NamedTuple):
    id: str
    place: Box
    describe: Callable[..., Figure]
    arguments: tuple[Hashable, ...]
    large: tuple[float, float] = goals_and_powers.LARGE

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.draw(box, self.describe, *self.arguments)

    def grow(self, canvas: Canvas, box: Box) -> None:
        """Draw it large beside its place, and larger still under the text size setting."""
        self.draw(canvas, tooltips.beside(canvas, box, enlarged(self.large[0]), enlarged(self.large[1])))


def draw_sheet_and_cards(
    canvas: Canvas, places: Arrangement, sheet: SheetView, view: Position, seat: int, names: Sequence[str]
) -> None:
    """Draw the wood, with one seat's sheet and cards."""
    dealing = sheet.pencilling.dealing
    table = partial(_cards, places, sheet.book, view, seat, names)

    def at_rest() -> None:
        canvas.wood()
        sheet.draw_settled(canvas, places.sheet, view, seat, names[seat])
        for kind, place in (("objective", places.objective), ("power", places.power)):
            if not view.parties[seat].objective:
                canvas.draw(place, frame.back, kind)
        for card in table():
            small = card.place.h < enlarged(card.large[1]) * 0.8
            canvas.add(Spot(card.id, card.place, tip=card.grow if small else None, tip_at_once=True))
            if card.id not in dealing.flying:
                card.draw(canvas, card.place)

    in_flight = [card for card in table() if card.id in dealing.flying] if dealing.flying else []
    version = view, seat, places.bosses, sheet.pencilling.unfinished, len(in_flight)
    canvas.still("at rest", canvas.box, version, at_rest)
    sheet.draw_moving(canvas, places.sheet, view, seat)
    for card in in_flight:
        dealing.draw(canvas, card.id, card.place, partial(card.draw, canvas))


def paint_ahead(
    canvas: Canvas, places: Arrangement, sheet: SheetView, view: Position, seat: int, names: Sequence[str]
) -> Iterator[None]:
    """Paint one seat's sheet and then its cards, a step at a time, and show neither."""
    with canvas.clipped(NOWHERE):
        sheet.draw_settled(canvas, places.sheet, view, seat, names[seat])
    yield
    with canvas.clipped(NOWHERE):
        for card in _cards(places, sheet.book, view, seat, names):
            card.draw(canvas, card.place)


def _cards(
    places: Arrangement, book: Rulebook, view: Position, seat: int, names: Sequence[str]
) -> Iterator[_Card]:
    party, ink = view.parties[seat], pawns.ink(seat)
    for index, (lair, box) in enumerate(zip(book.lairs, places.bosses, strict=True)):
        fights = [
            other.fights[index] if index < len(other.fights) else prospect(book, other, lair)
            for other in view.parties
        ]
        race = tuple(Standing(at, fight.strength.total, fight.found_lair) for at, fight in enumerate(fights))
        arguments = book, lair, fights[seat], index < len(party.fights), () if book.solo else race, ink
        yield _Card(f"boss:{index}", box, bosses.boss, arguments, bosses.LARGE)
    for key, box in zip(view.missions, places.missions, strict=False):
        yield _Card(
            f"mission:{key}",
            box,
            goals_and_powers.mission,
            (book, key, _progress(book, view, seat, names, key)),
        )
    if party.objective and party.power:
        count = tally(book, party, book.objectives[party.objective].count)
        yield _Card(
            "objective", places.objective, goals_and_powers.objective, (book, party.objective, count, ink)
        )
        yield _Card("power", places.power, goals_and_powers.power, (book, party.power))
    if places.twist:
        yield _Card("twist", places.twist, twists.card, (book,))


def _progress(
    book: Rulebook, view: Position, seat: int, names: Sequence[str], key: str
) -> goals_and_powers.Progress:
    holders, card = claimants(view, key), book.missions[key]
    glory = (
        dict(view.parties[holders[0]].missions)[key] if holders else book.mission_glory(view.round_in_play)
    )
    others = listed([names[holder] for holder in holders if holder != seat])
    reached = [min(card.need, tally(book, party, card.count)) for party in view.parties]
    race = tuple(Standing(at, reached[at]) for at in holders or range(book.seats))
    return goals_and_powers.Progress(reached[seat], glory, seat in holders, others, race, pawns.ink(seat))
