"""The table that a game and its replay both show: the sheet, and beside it the dice, cards and buttons."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from game.drawing.box import Box
from game.drawing.theme import GAP, TIGHT
from game.dungeon.play.table import rivals
from game.dungeon.play.table.cards import Cards
from game.dungeon.play.table.dice_tray import DiceTray
from game.dungeon.play.table.players import SeatedPlayer
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position
from game.dungeon.rules.rulebook import Rulebook
from game.dungeon.sheet.layout import SHEET
from game.playthrough.playthrough import Playthrough
from game.scenes.top_bar import under_bar
from game.ui.canvas import Canvas
from game.ui.layout import Custom, Item, column, grow
from game.ui.text.typesetting import enlarged, enlargement
from game.ui.widgets.scroll import Scroll

_TALL_WINDOW = 900
_CARDS_UNDER_SHEET = 256
_SIDE_GAP = TIGHT + 1
_WIDEST_SIDE = 470  # at the normal text size
_LEAST_TRAY_HEIGHT, _LEAST_TRAY_AREA = 124, 50_000
_TRAY_WITH_HINT = 0.6  # A hint may squeeze the tray to this share of its least height.


class Areas(NamedTuple):
    """The parts of the window. Only a tall one has room for cards `under` the sheet."""

    sheet: Box
    side: Box
    under: Box | None


def areas(window: Box) -> Areas:
    room, tall = under_bar(window).inset(GAP), window.h >= _TALL_WINDOW
    width = min(room.w, SHEET.w + GAP + enlarged(_WIDEST_SIDE))
    height = min(room.h, SHEET.h + (GAP + _CARDS_UNDER_SHEET) * tall)
    left, side = Box.around(room.centre, width, height).cut_left(SHEET.w, GAP)
    sheet, under = left.cut_top(SHEET.h, GAP)
    # Large text makes the bar so high that it has to cover the sheet's edge.
    return Areas(sheet.within(window), side, under if tall else None)


class Table:
    def __init__(
        self,
        window: Box,
        book: Rulebook,
        players: Sequence[SeatedPlayer],
        game: Playthrough[Position, Move, Event],
    ) -> None:
        self._book, self._players = book, players
        self.hint_scroll = Scroll("hint-text")
        self.sheet, self.dice = SheetView(book, game), DiceTray(book, _usual_tray(window, book))
        self._scrolls = Scroll("cards"), Scroll("cards-under")
        self._boxes: dict[str, Box] = {}
        self._cards_height = 0.0  # the most that the last `draw` could give to the cards beside the sheet

    @property
    def names(self) -> list[str]:
        return [player.name for player in self._players]

    @property
    def tray_box(self) -> Box:
        """The room that the last `draw` left for the dice."""
        return self._boxes["tray"]

    def draw(
        self,
        canvas: Canvas,
        view: Position,
        seat: int,
        look_at: Callable[[int], None],
        hint: Item | None,
        buttons: Item,
    ) -> None:
        """Draw one seat's sheet and cards, but not the dice. A hint takes the place of the players' tabs."""
        sheet, side, under = areas(canvas.box)
        dealing = self.sheet.pencilling.dealing
        has_tabs = not (hint or self._book.solo)
        tabs = cache(partial(rivals.tabs, self._book, view, self._players, seat, look_at, side.w))
        # A hint comes before the cards, and scrolls only if it would take more than half the height.
        hint_height = min(hint.height(canvas, side.w).wanted, side.h / 2) if hint else 0
        buttons_height = buttons.height(canvas, side.w).wanted
        # With larger text the cards give way, so the dice keep their room beside a hint.
        least_tray = _least_tray(side) * (_TRAY_WITH_HINT if hint and enlargement() == 1 else 1)
        layout = self, tuple(dealing.flying), hint_height, buttons_height, self._scrolling(canvas)

        def draw_cards(cards: Cards) -> None:
            above = column(
                grow(self._reserve("tray", least_tray)),
                self._reserve("hint", hint_height) if hint else None,
                self._reserve("tabs", tabs().height(canvas, side.w).wanted) if has_tabs else None,
                gap=_SIDE_GAP,
            )
            self._cards_height = side.h - above.height(canvas, side.w).least - buttons_height - 2 * _SIDE_GAP
            beside, below = self._lay_out(canvas, cards, seat)
            if under and below:
                self._scrolls[1].around(below).draw(canvas, under)
            foot = self._reserve("buttons", buttons_height)
            column(grow(above), self._scrolls[0].around(beside), foot, gap=_SIDE_GAP).draw(canvas, side)

        def at_rest() -> None:
            canvas.wood()
            # Most marks on the sheet change no card, and laying the cards out takes most of a frame.
            cards = Cards(canvas, self._book, view, seat, self.names, dealing)
            area = side.union(under or side).inset(-GAP)
            canvas.still("cards", area, (layout, cards.version), partial(draw_cards, cards))
            self.sheet.draw_settled(canvas, sheet, view, seat, self.names[seat])

        settled = layout, view, seat, self.sheet.pencilling.unfinished, self.sheet.result_tags
        canvas.still("table", canvas.box, settled, at_rest)
        self.sheet.draw_moving(canvas, sheet, view, seat)
        if hint:
            hint.draw(canvas, self._boxes["hint"])
        elif has_tabs:
            box, over = self._boxes["tabs"], canvas.pointer.over or ""
            version = layout, view, seat, over if over.startswith("seat:") else None
            canvas.still("tabs", box.inset(-TIGHT), version, lambda: tabs().draw(canvas, box))
        buttons.draw(canvas, self._boxes["buttons"])
        self.dice.box = box = self.tray_box
        if not hint:  # A hint squeezes the tray only for a while, and points at the dice where they lie.
            self.dice.tray.reshape(box.w / box.h)

    def draw_flying(self, canvas: Canvas, view: Position) -> None:
        """Draw what passes over everything else: cards being dealt, skulls, and the signs above the sheet."""
        pencilling, origin = self.sheet.pencilling, areas(canvas.box).sheet[:2]
        pencilling.dealing.draw(canvas)
        if pencilling.skulls.hearts:
            pencilling.skulls.draw(canvas, self.dice.skull_places(canvas, self.tray_box, view.roll), origin)
        pencilling.draw_signs(canvas, origin)

    def prepare(self, canvas: Canvas, view: Position, seat: int) -> None:
        """Have a seat's sheet and cards painted in quiet frames, because they are likely to be shown next."""
        sheet, side, under = areas(canvas.box)

        def draw_cards() -> None:
            if self.sheet.pencilling.dealing.flying:  # Drawing a flying card would move its destination.
                return
            cards = Cards(canvas, self._book, view, seat, self.names, self.sheet.pencilling.dealing)
            beside, below = self._lay_out(canvas, cards, seat)
            beside.draw(canvas, side.cut_top(beside.height(canvas, side.w).least)[0])
            if under and below:
                below.draw(canvas, under.cut_top(below.height(canvas, under.w).least)[0])
            if "tabs" in self._boxes:
                tabs = rivals.tabs(self._book, view, self._players, seat, lambda _seat: None, side.w)
                tabs.draw(canvas, self._boxes["tabs"])

        draw_sheet = partial(self.sheet.draw_settled, canvas, sheet, view, seat, self.names[seat])
        canvas.paint_later("sheet", (view, seat), draw_sheet, draw_cards)

    def _lay_out(self, canvas: Canvas, cards: Cards, seat: int) -> tuple[Item, Item | None]:
        """Return the cards beside the sheet, and any under it."""
        _sheet, side, under = areas(canvas.box)
        room = side.w, self._cards_height

        def build() -> tuple[Item, Item | None]:
            return cards.beside_and_under_sheet(*room, under) if under else (cards.beside_sheet(*room), None)

        return canvas.laid_out(f"cards:{seat}", (self, cards.version, room), build)

    def _reserve(self, name: str, height: float) -> Item:
        """Return empty room, and note its box for a part that is drawn afresh in every frame."""
        return Custom(lambda canvas, box: self._boxes.update({name: box}), height=height)

    def _scrolling(self, canvas: Canvas) -> object:
        """Return all that the look of the scrolling cards and their bars depends on."""
        pointer = canvas.pointer
        on_bar = any(id in ("cards", "cards-under") for id in (pointer.over, pointer.pressed))
        return [scroll.offset for scroll in self._scrolls], on_bar and (pointer.point, pointer.dragging)


def _least_tray(side: Box) -> float:
    return max(_LEAST_TRAY_HEIGHT, _LEAST_TRAY_AREA / side.w)


def _usual_tray(window: Box, book: Rulebook) -> Box:
    """Return the box that the tray is likely to get, for dice that are thrown before it is first drawn."""
    _sheet, side, under = areas(window)
    cards = 500 if under else 368 if book.options.missions else 296
    return side.cut_top(max(_least_tray(side), side.h - enlarged(cards) - (54 if book.solo else 97)))[0]
