"""Where the sheet, the tray and the cards lie, for any shape of window."""

from game.drawing.box import Box
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.layout import SHEET
from game.scenes.bar import BAR

_GAP = 8
_TALL = 900
_WIDEST_SIDE = 470
_MISSIONS_IN_ROW = 3


class Arrangement:
    """The boxes of the play screen. In a tall window the small cards grow, in a row under the sheet."""

    def __init__(self, window: Box, rivals: bool, missions: int, bosses: int, open_boss: int) -> None:
        room = window.cut_top(BAR)[1].inset(_GAP)
        self.tall = window.h >= _TALL
        width = min(room.w, SHEET.w + _GAP + _WIDEST_SIDE)
        room = Box.around(room.centre, width, min(room.h, SHEET.h + _GAP + 256 if self.tall else SHEET.h))
        left, side = room.cut_left(SHEET.w, _GAP + 2)
        self.sheet, under = left.cut_top(SHEET.h, _GAP)
        self.buttons, side = side.cut_bottom(44, _GAP)
        self.rivals = None
        if rivals:
            self.rivals, side = side.cut_bottom(40, _GAP)
        self.advice = side.cut_top(side.h * 0.36)[1]
        if self.tall:
            count = missions + 2
            row = Box.around(under.centre, min(under.w, count * 192), under.h).columns(count, _GAP)
            self.missions, (self.objective, self.power) = row[:missions], row[missions:]
            cards, self.tray = side.cut_bottom(side.h - 290, _GAP)
            self.bosses = cards.rows(bosses, _GAP)
            return
        own, side = side.cut_bottom(92 if missions else 112, _GAP)
        self.objective, self.power = own.columns(2, _GAP)
        self.missions = []
        if missions > _MISSIONS_IN_ROW:
            shared, side = side.cut_bottom(146, _GAP)
            self.missions = shared.grid(2, 2, 6)
        elif missions:
            shared, side = side.cut_bottom(100, _GAP)
            shared = Box.around(shared.centre, min(shared.w, missions * 200), shared.h)
            self.missions = shared.columns(missions, 6)
        cards, self.tray = side.cut_bottom((132 if missions else 152) + 10 * rivals, _GAP)
        shut = min(90, (cards.w - 196) / max(1, bosses - 1) - 5)
        opened = side.w - (bosses - 1) * (shut + 5)
        self.bosses = []
        for index in range(bosses):
            card, cards = cards.cut_left(opened if index == open_boss else shut, 5)
            self.bosses.append(card)


def arrange(window: Box, book: Rulebook, position: Position) -> Arrangement:
    missions = book.rules.missions if book.options.missions else 0
    open_boss = min(len(position.party.fights), len(book.lairs) - 1)
    return Arrangement(window, not book.solo, missions, len(book.lairs), open_boss)
