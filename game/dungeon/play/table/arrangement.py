"""Where the sheet, the tray and the cards lie, for any shape of window."""

from game.drawing.box import Box
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.layout import SHEET
from game.scenes.play.top_bar import BAR

_MARGIN, _GAP = 8, 5
_TALL = 900
_WIDEST_SIDE = 470
_BUTTONS, _TABS, _HINT = 42, 38, 116
_TALL_TRAY = 330  # with the tabs
_CARD_ROW, _CARD_WIDTH = 256, 184  # under the sheet
_SMALL_CARD, _CARDS_ACROSS = 108, 3
_BOSS_ROW, _SHUT_BOSS = 144, 90
_OPEN_BOSS, _SQUEEZED_BOSS = 224, 200  # beside two shut ones, and beside more


class Arrangement:
    """The boxes of the play screen. In a tall window the small cards grow, in a row under the sheet.

    `hint` lies under the dice. While `hinting`, the tray shrinks and the rivals' tabs go, to leave it
    clear; nothing else moves.
    """

    def __init__(
        self,
        window: Box,
        rivals: bool,
        missions: int,
        bosses: int,
        open_boss: int,
        hinting: bool = False,
        twist: bool = False,
    ) -> None:
        room = window.cut_top(BAR)[1].inset(_MARGIN)
        self.tall = window.h >= _TALL
        width = min(room.w, SHEET.w + _MARGIN + _WIDEST_SIDE)
        height = min(room.h, SHEET.h + _MARGIN + _CARD_ROW if self.tall else SHEET.h)
        left, side = Box.around(room.centre, width, height).cut_left(SHEET.w, _MARGIN)
        self.sheet, under = left.cut_top(SHEET.h, _MARGIN)
        self.buttons, side = side.cut_bottom(_BUTTONS, _GAP + 1)
        count = missions + 2 + twist
        if self.tall:
            row = Box.around(under.centre, min(under.w, count * (_CARD_WIDTH + _MARGIN)), under.h)
            cards = row.columns(count, _MARGIN)
            top, lairs = side.cut_top(_TALL_TRAY, _MARGIN)
            self.bosses = lairs.rows(bosses, _MARGIN)
        else:
            rows = 2 if missions else 1
            table, side = side.cut_bottom(rows * (_SMALL_CARD + _GAP) - _GAP + 24 * (not missions), _GAP)
            cards = _small_cards(table, missions, count - missions)
            lairs, top = side.cut_bottom(_BOSS_ROW + 16 * (not missions), _GAP)
            self.bosses = _boss_row(lairs, bosses, open_boss)
        self.missions, (self.objective, self.power) = cards[:missions], cards[missions : missions + 2]
        self.twist = cards[-1] if twist else None
        self.hint, above_hint = top.cut_bottom(_HINT + 24 * (self.tall or not missions), _GAP)
        self.rivals: Box | None = None
        self.tray = above_hint if hinting else top
        if rivals and not hinting:
            self.rivals, self.tray = top.cut_bottom(_TABS, _GAP)


def _small_cards(table: Box, missions: int, own: int) -> list[Box]:
    """Cards of one size: the missions, and then the party's own, which end the last row."""
    if not missions:
        return table.columns(own, _GAP)
    across = max(_CARDS_ACROSS if missions > 2 else 2, (missions + own + 1) // 2)
    cells = table.grid(across, 2, _GAP)
    if missions == across and own == 2:  # The second row has a place to spare, so its two are centred.
        return cells[:missions] + [cell.moved(-(across - 2) * (cell.w + _GAP) / 2, 0) for cell in cells[-2:]]
    return cells[:missions] + cells[-own:]


def _boss_row(row: Box, bosses: int, open_boss: int) -> list[Box]:
    least = _OPEN_BOSS if bosses <= 3 else _SQUEEZED_BOSS
    shut = min(_SHUT_BOSS, (row.w - least) / max(1, bosses - 1) - _GAP)
    opened, cards = row.w - (bosses - 1) * (shut + _GAP), []
    for index in range(bosses):
        card, row = row.cut_left(opened if index == open_boss else shut, _GAP)
        cards.append(card)
    return cards


def arrange(window: Box, book: Rulebook, position: Position, hinting: bool = False) -> Arrangement:
    missions = book.rules.missions if book.options.missions else 0
    open_boss = min(len(position.party.fights), len(book.lairs) - 1)
    return Arrangement(window, not book.solo, missions, len(book.lairs), open_boss, hinting, bool(book.twist))
