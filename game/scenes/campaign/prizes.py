"""The row of a chapter's three prizes, each with what it takes."""

from collections.abc import Callable

from game.drawing.palette import CARD, FAINT_INK, HIGHLIGHT, INK
from game.drawing.theme import TIGHT
from game.rules.medals import MEDALS, Medal, Medals, thresholds
from game.ui.layout import Item, grow, row
from game.ui.widgets.panels import card


def medal_rank(medal: Medal | None) -> int:
    """Return 0 for no medal, and 1 to 3 for bronze to gold."""
    return MEDALS.index(medal) + 1 if medal else 0


def prize_row(medals: Medals, won: Medal | None, look: Callable[[Medal, int, bool], Item]) -> Item:
    """`look` is given each medal, the score that it takes, and whether it has been won."""

    def cell(medal: Medal, score: int) -> Item:
        has = medal_rank(medal) <= medal_rank(won)
        fill, edge = (HIGHLIGHT, INK) if has else (CARD, FAINT_INK)
        return grow(card(look(medal, score, has), fill, edge, padding=(2, 2)))

    return row((cell(*step) for step in thresholds(medals).items()), gap=TIGHT)
