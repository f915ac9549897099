"""A game of Paper Dungeons, watched again."""

from game.bots.coach import Advice
from game.dungeon.play import log_text
from game.dungeon.play.dice.tray import DiceTray
from game.dungeon.play.hint import draw_hint
from game.dungeon.play.log_text import DungeonStep
from game.dungeon.play.selection import Selection
from game.dungeon.play.table import rivals, sheet_and_cards
from game.dungeon.play.table.arrangement import arrange
from game.dungeon.play.table.players import company
from game.dungeon.play.table.sheet_view import SheetView
from game.dungeon.rules.engine import DungeonEngine
from game.dungeon.rules.events import Event
from game.dungeon.rules.moves import Move
from game.dungeon.rules.position import Position
from game.playthrough.playthrough import Playthrough
from game.scenes.app import App
from game.scenes.review.replay import Replay
from game.ui.canvas import Canvas


class DungeonReplay(Replay[Position, Move, Event]):
    def __init__(
        self, app: App, game: Playthrough[Position, Move, Event], at: int, advice: Advice[Move] | None
    ) -> None:
        assert isinstance(game.engine, DungeonEngine)
        hidden = [game.engine.hides(game.position, step.seat, step.position, None) for step in game.steps]
        last = hidden.index(True) if any(hidden) else len(hidden)
        super().__init__(app, game, at, last, advice)
        self._engine, self._book = game.engine, game.engine.book
        self._sheet, self._seat = SheetView(self._book), 0
        tray = arrange(app.window.canvas.box, self._book, self.position).tray
        self._dice, self._laid = DiceTray(self._book, tray.w / tray.h), 0
        self.jumped()

    def stepped(self, before: Position, step: DungeonStep) -> None:
        self._seat = self._seat if step.seat is None else step.seat
        self._sheet.animate(before, step.position, step.events, self._seat)
        self._lay_dice()

    def jumped(self) -> None:
        self.skip()
        self._seat = self.position.seat
        self._lay_dice()

    def animate(self, seconds: float) -> bool:
        return self._sheet.pencilling.update(seconds)

    def skip(self) -> None:
        self._sheet.pencilling.skip()

    def draw(self, canvas: Canvas) -> None:
        book, position, seat, names = self._book, self.position, self._seat, self.game.names
        advice = self.advice if seat == position.seat else None
        places = arrange(canvas.box, book, position, hinting=bool(advice))
        sheet_and_cards.draw_sheet_and_cards(canvas, places, self._sheet, position, seat, names)
        rivals.draw_pawns(canvas, places.sheet, self._sheet.layout, position, seat)
        self._sheet.add_spots(canvas, places.sheet, position, seat, names, None, {})
        if places.rivals:
            rivals.draw_tabs(canvas, places.rivals, book, position, company(self.game), seat, self._look_at)
        self._dice.draw_idle(canvas, places.tray)
        if advice:
            spent = Selection().spent(position.roll, position.party.digits[-1]) if position.round else ()
            draw_hint(canvas, places, self._sheet, self._dice, spent, self._engine, position, advice)
        entries = log_text.tell(book, names, self.steps[-1]) if self.steps else ()
        told = [entry.text for entry in entries if not entry.heading]
        self.draw_controls(canvas, places.buttons, " · ".join(told[:2]))
        self._sheet.pencilling.draw_signs(canvas, places.sheet[:2])

    def _look_at(self, seat: int) -> None:
        self._seat = seat

    def _lay_dice(self) -> None:
        if self.position.round not in (0, self._laid):
            self._laid = self.position.round
            self._dice.lay(self.position.roll, self._laid)
