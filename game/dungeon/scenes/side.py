"""A sheet and the cards beside it, as they lie at rest."""

from collections.abc import Callable, Sequence

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.dungeon.rules.bosses import prospect
from game.dungeon.rules.position import Position
from game.dungeon.rules.rounds import claimants
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.score import tally
from game.dungeon.scenes.arrangement import Arrangement
from game.dungeon.scenes.sheet_view import SheetView
from game.dungeon.sheet import cards
from game.ui import notes
from game.ui.canvas import Arguments, Canvas, Spot
from game.words import listed


def draw_sheet_and_cards(
    canvas: Canvas, places: Arrangement, sheet: SheetView, view: Position, seat: int, names: Sequence[str]
) -> None:
    """Draw the wood, with one seat's sheet and cards."""
    party = view.parties[seat]

    def at_rest() -> None:
        canvas.wood()
        sheet.draw_settled(canvas, places.sheet, party, view.gems_gone, names[seat])
        _draw_cards(canvas, places, sheet.book, view, seat, names)

    canvas.still("at rest", canvas.box, (view, seat, places.bosses, sheet.pencilling.unfinished), at_rest)
    sheet.draw_moving(canvas, places.sheet, party, view.gems_gone)


def _draw_cards(
    canvas: Canvas, places: Arrangement, book: Rulebook, view: Position, seat: int, names: Sequence[str]
) -> None:
    party = view.parties[seat]
    for index, (lair, box) in enumerate(zip(book.lairs, places.bosses, strict=True)):
        over = index < len(party.fights)
        fight = party.fights[index] if over else prospect(book, party, lair)
        _card(canvas, f"boss:{index}", box, cards.LARGE_BOSS, cards.boss, book, lair, fight, over)
    for key, box in zip(view.missions, places.missions, strict=False):
        holders = claimants(view, key)
        on_offer = book.mission_glory(view.round_in_play)
        glory = dict(view.parties[holders[0]].missions)[key] if holders else on_offer
        others = listed([names[holder] for holder in holders if holder != seat])
        reached = tally(book, party, book.missions[key].count)
        progress = cards.Progress(reached, glory, seat in holders, others)
        _card(canvas, f"mission:{key}", box, cards.LARGE, cards.mission, book, key, progress)
    if party.objective and party.power:
        count: int | None = tally(book, party, book.objectives[party.objective].count)
        _card(
            canvas, "objective", places.objective, cards.LARGE, cards.objective, book, party.objective, count
        )
        _card(canvas, "power", places.power, cards.LARGE, cards.power, book, party.power)
    else:
        canvas.draw(places.objective, cards.back, "objective")
        canvas.draw(places.power, cards.back, "power")


def _card(
    canvas: Canvas,
    id: str,
    box: Box,
    large: tuple[float, float],
    describe: Callable[[Box, *Arguments], Figure],
    *arguments: *Arguments,
) -> None:
    """Draw a card; a small one grows under the pointer."""

    def grow(canvas: Canvas, box: Box) -> None:
        canvas.draw(notes.beside(canvas, box, *large), describe, *arguments)

    canvas.add(Spot(id, box, tip=grow if box.h < large[1] * 0.8 else None, tip_at_once=True))
    canvas.draw(box, describe, *arguments)
