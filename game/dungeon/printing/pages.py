"""The pages of a print: the sheets, the cards to cut out, and the rules in short."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from game.drawing import paths
from game.drawing.box import Box
from game.drawing.figure import Figure, Path, Text, moved
from game.drawing.palette import SOFT_INK
from game.drawing.print_colours import thrifty
from game.dungeon.descriptor import DUNGEON
from game.dungeon.printing import cards, dice_key, short_rules
from game.dungeon.printing.choices import Choices
from game.dungeon.printing.pencil_sheet import PENCIL_SHEET, pencil_sheet
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.rules.setup import Setup
from game.dungeon.rules.wording.cards import dungeon_name
from game.packs.library import Library
from game.playthrough.house_rules import house_rule_name, house_rules
from game.ui.painting.measuring import fits, measuring
from game.words import _

Card = Callable[[Box], Figure]
Grid = tuple[int, int]  # the cards across a page, and down it
Titled = tuple[str, Figure]

_GAP = 10  # The cut between two cards runs down the middle of this gap.
# A card is printed in the first of these grids in which its words are whole.
_GRIDS = ((6, 3), (3, 3), (2, 2), (1, 1))
_BOSS_GRIDS = ((3, 2), (1, 2))
_HEAD = 24
_BODY = Box(0, _HEAD, 6 * (cards.SIZE[0] + _GAP), 3 * (cards.SIZE[1] + _GAP))
_PAGE = Box(0, 0, _BODY.w, _BODY.bottom)
_SHEET = PENCIL_SHEET.inset(5)
_BETWEEN_SHEETS = 60


class Page(NamedTuple):
    figure: Figure
    box: Box
    copies: int = 1


class Printable:
    """One dungeon's pages, each described when it is first needed.

    With `solo_too`, the rules for several players also tell what differs for one.
    """

    def __init__(self, library: Library, setup: Setup, solo_too: bool = True) -> None:
        self.library, self.book, self._solo_too = library, Rulebook(setup, library), solo_too
        self.name = dungeon_name(setup.dungeon, self.book.dungeon)
        self.house_rules = house_rules(DUNGEON, setup, library)

    @cached_property
    def sheet(self) -> Figure:
        return thrifty(pencil_sheet(self.book))

    @cached_property
    def bosses(self) -> list[Titled]:
        """Two rows of cards to a page. The last row is the key to the dice."""
        bosses: list[Card] = [partial(cards.boss, book=self.book, lair=lair) for lair in self.book.lairs]
        across = min(_grid_for(boss, _BOSS_GRIDS)[0] for boss in bosses)
        strips = [(bosses[at : at + across], across) for at in range(0, len(bosses), across)]
        strips.append(([partial(dice_key.dice_key, book=self.book)], 1))
        done = []
        for first in range(0, len(strips), 2):
            figure: Figure = []
            for (strip, across), row in zip(strips[first:], _BODY.rows(2), strict=False):
                figure += _cut_out(strip, row.columns(across))
            done.append((_("Bosses and dice"), figure))
        return done

    @cached_property
    def decks(self) -> list[Titled]:
        book, done = self.book, []
        for title, face, keys in (
            (_("Missions"), cards.mission, list(book.missions) if book.options.missions else []),
            (_("Objectives"), cards.objective, list(book.objectives)),
            (_("Powers"), cards.power, list(book.powers)),
        ):
            by_grid: dict[Grid, list[Card]] = {grid: [] for grid in _GRIDS}
            for card in (partial(face, book=book, key=key) for key in keys):
                by_grid[_grid_for(card, _GRIDS)].append(card)
            for grid, deck in by_grid.items():
                cells = _BODY.grid(*grid)
                done += [(title, _cut_out(deck[at:], cells)) for at in range(0, len(deck), len(cells))]
        return done

    @cached_property
    def rules(self) -> list[Titled]:
        names = [house_rule_name(key, self.library) for key in self.house_rules]
        figures = short_rules.pages(self.book, _BODY, names, self._solo_too)
        return [(_("The rules in short"), thrifty(figure)) for figure in figures]


def pages(dungeons: Sequence[Printable], choices: Choices) -> list[Page]:
    """Return the pages in their order. One that several dungeons share is there once."""
    with measuring():
        titled = [(it, page) for it in dungeons if "cards" in choices.parts for page in it.bosses]
        titled += [(it, page) for it in dungeons if "cards" in choices.parts for page in it.decks]
        titled += [(it, page) for it in dungeons if "rules" in choices.parts for page in it.rules]
        done = list(_sheets(dungeons, choices)) if "sheets" in choices.parts else []
    left, right = _PAGE.cut_top(_HEAD - 4)[0].columns(2)
    for at, (_dungeon, (title, figure)) in enumerate(titled):
        sharing = [index for index, (_other, page) in enumerate(titled) if page == (title, figure)]
        if at == sharing[0]:
            names = _(", ").join(titled[index][0].name for index in sharing)
            head = (
                Text(title, left, 16, "title"),
                Text(names, right, 14, "italic", SOFT_INK, "right", name=True),
            )
            done.append(Page([*head, *figure], _PAGE))
    return done


def _sheets(dungeons: Sequence[Printable], choices: Choices) -> Iterator[Page]:
    sheets = [it for it in dungeons for _copy in range(choices.sheets)]
    on_pages = (sheets[at : at + choices.per_page] for at in range(0, len(sheets), choices.per_page))
    down = _SHEET.h + _BETWEEN_SHEETS
    both = _SHEET.union(_SHEET.moved(0, down))
    cut = Path(paths.line([both.at(0, 0.5), both.at(1, 0.5)]), None, SOFT_INK, 1, dash=6)
    for (first, *second), same in groupby(on_pages):
        copies = len(list(same))
        if choices.per_page == 1:
            yield Page(first.sheet, _SHEET, copies)
        else:
            yield Page([*first.sheet, cut, *moved(second[0].sheet if second else [], 0, down)], both, copies)


def _grid_for(card: Card, grids: Sequence[Grid]) -> Grid:
    """Return the first grid in which all of a card's words are whole, or else the first for its rules."""
    for_rules = []
    for grid in grids:
        figure = card(_BODY.grid(*grid)[0].inset(_GAP / 2))
        cut = [part for part in figure if isinstance(part, Text) and not fits(part)]
        if not cut:
            return grid
        if all(part.name for part in cut):
            for_rules.append(grid)
    return for_rules[0] if for_rules else grids[-1]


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
