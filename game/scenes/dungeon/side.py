"""The table at rest: a sheet, and the cards beside it."""

from collections.abc import Callable, Sequence

from game.drawing.box import Box
from game.drawing.figure import Figure
from game.dungeon.bosses import prospect
from game.dungeon.position import Position
from game.dungeon.rounds import claimants
from game.dungeon.rulebook import Rulebook
from game.dungeon.score import tally
from game.scenes.dungeon.arrangement import Arrangement
from game.scenes.dungeon.sheet_view import SheetView
from game.sheet import cards
from game.ui import notes
from game.ui.canvas import Arguments, Canvas, Spot
from game.words import listed


def draw_table(
    canvas: Canvas, table: Arrangement, sheet: SheetView, view: Position, seat: int, names: Sequence[str]
) -> None:
    """The wood, with one seat's sheet and cards."""
    party = view.parties[seat]

    def at_rest() -> None:
        canvas.table()
        sheet.draw_settled(canvas, table.sheet, party, view.gems_gone, names[seat])
        _draw_cards(canvas, table, sheet.book, view, seat, names)

    canvas.still("table", canvas.box, (view, seat, table.bosses, sheet.pencilling.unfinished), at_rest)
    sheet.draw_moving(canvas, table.sheet, party, view.gems_gone)


def _draw_cards(
    canvas: Canvas, table: Arrangement, book: Rulebook, view: Position, seat: int, names: Sequence[str]
) -> None:
    party = view.parties[seat]
    for index, (lair, box) in enumerate(zip(book.lairs, table.bosses, strict=True)):
        over = index < len(party.fights)
        fight = party.fights[index] if over else prospect(book, party, lair)
        _card(canvas, f"boss:{index}", box, cards.LARGE_BOSS, cards.boss, book, lair, fight, over)
    for key, box in zip(view.missions, table.missions, strict=False):
        holders = claimants(view, key)
        glory = (
            dict(view.parties[holders[0]].missions)[key]
            if holders
            else book.mission_glory(view.round_in_play)
        )
        others = listed([names[holder] for holder in holders if holder != seat])
        progress = cards.Progress(
            tally(book, party, book.missions[key].count), glory, seat in holders, others
        )
        _card(canvas, f"mission:{key}", box, cards.LARGE, cards.mission, book, key, progress)
    if party.objective and party.power:
        count: int | None = tally(book, party, book.objectives[party.objective].count)
        _card(
            canvas, "objective", table.objective, cards.LARGE, cards.objective, book, party.objective, count
        )
        _card(canvas, "power", table.power, cards.LARGE, cards.power, book, party.power)
    else:
        canvas.draw(table.objective, cards.back, "objective")
        canvas.draw(table.power, cards.back, "power")


def _card(
    canvas: Canvas,
    id: str,
    box: Box,
    large: tuple[float, float],
    describe: Callable[[Box, *Arguments], Figure],
    *arguments: *Arguments,
) -> None:
    """A small card grows under the pointer."""

    def grow(canvas: Canvas, box: Box) -> None:
        canvas.draw(notes.beside(canvas, box, *large), describe, *arguments)

    canvas.add(Spot(id, box, tip=grow if box.h < large[1] * 0.8 else None, tip_at_once=True))
    canvas.draw(box, describe, *arguments)
