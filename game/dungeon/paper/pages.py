"""The pages of a printed dungeon: the sheet, the cards to cut out, and the rules in short."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text
from game.drawing.palette import SOFT_INK
from game.drawing.print_colours import thrifty
from game.dungeon.paper import cards, dice_key, short_rules
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.wording.cards import dungeon_name
from game.dungeon.sheet.blank_sheet import printed
from game.dungeon.sheet.layout import SHEET, Layout
from game.words import _

Card = Callable[[Box], Figure]

_GAP = 10  # The cut between two cards runs down the middle of this gap.
_ACROSS, _DOWN = 6, 3
_BOSSES_ACROSS = 3
_HEAD = 24
_BODY = Box(0, _HEAD, _ACROSS * (cards.SIZE[0] + _GAP), _DOWN * (cards.SIZE[1] + _GAP))
_PAGE = Box(0, 0, _BODY.w, _BODY.bottom)


class Page(NamedTuple):
    figure: Figure
    box: Box


def pages(book: Rulebook, house_rules: Sequence[str] = ()) -> Iterator[Page]:
    yield Page(thrifty(printed(SHEET, Layout(book))), SHEET)
    yield from _bosses(book)
    missions = book.missions if book.options.missions else ()
    decks: dict[str, list[Card]] = {
        _("Missions"): [partial(cards.mission, book=book, key=it) for it in missions],
        _("Objectives"): [partial(cards.objective, book=book, key=it) for it in book.objectives],
        _("Powers"): [partial(cards.power, book=book, key=power) for power in book.powers],
    }
    for title, deck in decks.items():
        for first in range(0, len(deck), _ACROSS * _DOWN):
            yield _page(book, title, _cut_out(deck[first:], _BODY.grid(_ACROSS, _DOWN)))
    for figure in short_rules.pages(book, _BODY, house_rules):
        yield _page(book, _("The rules in short"), thrifty(figure))


def _bosses(book: Rulebook) -> Iterator[Page]:
    """Yield the pages of bosses, with two rows on each. The last row is the key to the dice."""
    bosses: list[Card] = [partial(cards.boss, book=book, lair=lair) for lair in book.lairs]
    strips = [
        (bosses[at : at + _BOSSES_ACROSS], _BOSSES_ACROSS) for at in range(0, len(bosses), _BOSSES_ACROSS)
    ]
    strips.append(([partial(dice_key.dice_key, book=book)], 1))
    for first in range(0, len(strips), 2):
        figure: Figure = []
        for (strip, across), row in zip(strips[first:], _BODY.rows(2), strict=False):
            figure += _cut_out(strip, row.columns(across))
        yield _page(book, _("Bosses and dice"), figure)


def _page(book: Rulebook, title: str, figure: Figure) -> Page:
    left, right = _PAGE.cut_top(_HEAD - 4)[0].columns(2)
    name = dungeon_name(book.setup.dungeon, book.dungeon)
    head = [Text(title, left, 16, "title"), Text(name, right, 14, "italic", SOFT_INK, "right", name=True)]
    return Page([*head, *figure], _PAGE)


def _cut_out(deck: Sequence[Card], cells: Sequence[Box]) -> Figure:
    """Return a card for each cell, and the lines to cut along. Neighbours share a line."""
    figure: Figure = []
    cuts: dict[str, None] = {}
    for card, cell in zip(deck, cells, strict=False):
        figure += thrifty(card(cell.inset(_GAP / 2)))
        nw, ne, se, sw = paths.corners(cell)
        for ends in ((nw, ne), (sw, se), (nw, sw), (ne, se)):
            cuts[paths.line(ends)] = None
    return [*figure, Path("".join(cuts), None, SOFT_INK, 0.7, dash=4)]
